// One line for each game: its folder defines `const Game ID_game`.
GAME(dino)
GAME(snake)
GAME(blocks)
GAME(shooter)
GAME(jumper)
