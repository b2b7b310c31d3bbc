"""What a grid policy carries, and the library that grid models draw on."""
