"""What a policy carries. These modules import only numpy, numba and each other."""
