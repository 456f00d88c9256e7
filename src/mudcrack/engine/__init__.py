"""What the networks see, the search and the solver, and the choices and opinions made from them."""
