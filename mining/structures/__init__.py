"""The trees and lists that the algorithms work on, with their batched NumPy kernels."""
