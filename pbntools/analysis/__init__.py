"""Double-dummy analysis: what best play gives with all four hands in view. Only `solver` touches DDS."""
