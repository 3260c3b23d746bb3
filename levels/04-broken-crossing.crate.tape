# Pushes the crate under the deck, and climbs by it.
start 0 48 -37.499 0 0 1
0 +right
3.6 -right
3.8 +jump
3.9 +right
4.05 -right
4.2 -jump
4.7 +jump
5.15 -jump
5.6 +jump
5.75 +right
6.0 -jump
6.3 -right
end 6.6
