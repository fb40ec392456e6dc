pc Ann outrider
pc Bo dowser
npc Raider
npc Lurker kind=salt-lurker

# They trade harm, and each pick changes a blow before it lands.
ann scrap raider 10
#+ Ann would deal 3 carbine −1 hide = 2; Raider would deal 3 carbine −1 plated coat = 2
pick savage less
#= Ann sheet.harm=0
ok
#= Raider sheet.harm=3 sheet.harm-max=3 dead=false
#= Ann sheet.harm=1
#+ Raider is dying
raider dies

# The harm move adds what got through. Its own extra harm does not set it off again.
ann reel 4 5
#+ +1 harm suffered = 10
ok
#= Ann sheet.harm=2
show waiting
#- reel

# A warning waits for the next blow, and is then used up.
bo cover ann 8
ok
lurker hits ann
ok
#= Ann sheet.harm=4
#+ It gets worse
ann reel 1 1
#+ +2 harm suffered = 4

# The needle gun ignores armor. A weapon that the game does not list has its numbers in its name.
bo draw-on lurker 10
pick defy
ok
#= Lurker sheet.harm=2
#- It gets worse
bo gear "harpoon (5-harm close)"
bo hit lurker with harpoon
ok
#= Lurker sheet.harm=5
ann wield hook
ann hit lurker
ok
#= Lurker sheet.harm=5

# With nobody named, the move is made on the one whom she faces.
ann scrap 4
ok
#= Ann sheet.harm=6 dead=false
show waiting
#+ Ann is dying
ann dies
#+ killed by Lurker
