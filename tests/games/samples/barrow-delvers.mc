pc Brak breaker
brak take heavy-hand
brak gear maul, mail, hides, buckler
pc Wisp creeper
npc Ogre
npc Beetle kind=barrow-beetle
battle party vs ogre, beetle

# On 7-9 both strike. Only the best armor counts, and the buckler adds to it.
brak wade-in ogre 3 3
#+ Brak would deal d10 +1 maul +2 heavy hand −1 armor
#+ Ogre would deal d8 +2 damage −2 mail −1 buckler
brak dice 4
ogre dice 6
#= Ogre sheet.hp=10
ok
#= Ogre sheet.hp=4
#= Brak sheet.hp=9

# The beetle keeps the better of two dice, and its mandibles pierce Wisp's hides.
beetle hit wisp 2 5
ok
#= Wisp sheet.hp=5

# The flame has dice of its own, and ignores armor. Nobody dies until the MC says so.
wisp grave-fire beetle 10
wisp dice 1 3
ok
#= Beetle sheet.hp=0 dead=false
show waiting
#+ Beetle is down
beetle dies
#= Beetle dead=true

# A pick adds a die, and lets the ogre strike back.
brak wade-in ogre 11
#- Ogre would deal
pick reckless
brak dice 1 1
ogre deals 12 to brak
ok
#= Ogre sheet.hp=0
#= Brak sheet.hp=0 dead=false
show waiting
#+ Brak rolls haggle with the ferryman
brak ferryman 6 5
ok
#= Brak sheet.hp=1
wisp bind-wounds brak 8
ok
#= Brak sheet.hp=3
ogre dies
battle end
#+ Brak suffered 14 damage
#sees It comes to a fight
#hidden Ogre: HP
