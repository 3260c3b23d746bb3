version 1
level 0123456789abcdef
tuning jump.height=4
start 1 2 3 0 0 1

1.000000 +right
1.250000 stick 0.4 0
1.500000 set run.speed=7
2.000000 -right
end 3.000000
