"""The teaching: lessons, pictures, practice and exports, made from the traces of `mining`."""
