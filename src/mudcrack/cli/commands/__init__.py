"""The commands. Each is the module of its name, with `add_arguments(parser)` and `run(options)`."""

COMMANDS = {
    "serve": "Serve the game, and print its address.",
    "site": "Write the static site.",
    "board": "Print a board.",
    "check": "Prove that a board file is a Y board, or name its defects.",
    "replay": "Read a game.",
    "analyse": "Judge every position of a game's main line.",
    "review": "Name a player's worst mistakes, each with its reason and a better move.",
    "solve": "Prove who wins a game's last position, and with which cells.",
    "connections": "List the virtual connections in a game's last position.",
    "course": "List the course's chapters and exercises.",
    "puzzle": "Print a puzzle.",
    "make-puzzles": "Find puzzles on fresh boards, and print them one to a line.",
    "label-puzzles": "Find each puzzle's themes, and print them a puzzle to a line.",
    "gtp": "Play over the Go Text Protocol, version 2.",
    "match": "Play two players against each other.",
    "transfer": "Measure how far Ginny's skill carries from its one board, and draw it.",
    "train": "Train a network by self-play, and export it.",
}
