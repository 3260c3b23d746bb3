# Starter: a route to the goal with no death.
0.30   +right
2.50   +jump
2.90   -jump
4.68   +jump
5.25   -jump
6.60   -right
