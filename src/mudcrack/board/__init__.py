"""Boards: the graph, its generator, its proof of soundness and its drawing."""
