# The demo: session zero, one evening, and the next as far as a fight at the ford.
rename The Salt Road

pc Ama bonepicker stats=1
ama take detachment
ama take battlefield-grace
ama gear fighting-baton
ama set look="woman, dark skin, sturdy gray robes, kind face, quick eyes, spare body"
ama set goals="Get the sick of Low Cistern through the dry season."
pc Pyre child-of-battle stats=1
pyre take ice-cold
pyre take merciless
pyre gear distinctive-sword deadly=hand-to-hand look="ivory, curved, shining"
pyre gear distinctive-dagger deadly=brawling look="plain, slender, notched"
pyre gear recurved-bow
pyre gear light-armor
pyre set look="ambiguous, light skin, austere clothing, smooth face, frosty eyes, slim body"
pc Brunt wolfshead stats=1
brunt gear battle-axe
brunt gear lance
brunt gear dagger
brunt gear mail-coat
brunt mount horse look="battle-scarred, half-wild"
pc Gull hocus stats=1
gull take charismatic
gull take sanctified
gull gear staff
gull option followers disciples travel rigorous frugal
ama hx-row 2 -2 1
pyre hx-row -1 2 -1
brunt hx-row -1 3 1
gull hx-row 3 1 2

npc Oss armor=2 lord of the ford, who taxes water
oss gear poleaxe
oss set kind=warlord impulse="to own whatever others need" place=north cast="Sarl, his knife; the Raiders"
oss stakes Will Tolle open the gate for him?
oss clock Siege at3="Scouts at the wells" at6="The ford is closed" at9="The cistern is fouled" at10="The gate is bought" at11="Fire in the granary" at12="Low Cistern is his"
npc Sarl armor=1 quick, vain, and in debt
sarl gear dagger
sarl set kind=grotesque place=north
sarl link oss
band Raiders size=small harm=2 armor=1 leader=oss
raiders set kind=brutes place=east
raiders link oss
npc Tolle gate guard, limps
tolle set place=inside
npc "The Thirst" the wells are turning to brine
"The Thirst" set kind=affliction place=below far=yes
"The Thirst" clock Brine at3="A bitter taste" at6="The goats die" at9="The children sicken" at12="No sweet water is left"
move "Cross the salt flats" stat=hard text="When you cross the flats by day." strong="You arrive fit to fight." weak="You arrive. Pick what it cost." miss="You are lost." options="your water; a day; a companion's trust" picks=0,1 threat="The Thirst"

session start
ama highlight sharp hx
pyre highlight cool hot
brunt highlight hard sharp
gull highlight weird hot
gull fortunes 5 5
ok
ama lifestyle 1
pyre lifestyle 1
gull lifestyle 1
brunt lifestyle 1 by gull
session play
share The caravan reaches Low Cistern, and finds the ford held against it.
gull manipulate tolle 4 3
brunt danger 2 3
brunt harm 4
brunt suffer 3 3
pick footing
ama heal brunt spend=1
oss clock =6
"The Thirst" clock =9
secret Tolle has already taken Oss's coin.
session end
ama knows brunt
pyre knows gull
gull knows ama
brunt misjudged pyre
session close

gull letter "Sour water" stat=weird text="Your disciples drank from the east well." strong="They thrive. Pick one." weak="Some sicken. Pick one." options="they trust you more; they saw who fouled it" picks=1,1
session start
gull fortunes 3 4
pick desertion
ama work 1 digging a new well
ama lifestyle 1
pyre lifestyle 1
gull lifestyle 2
brunt lifestyle 1
session play
share At dawn the party goes down to the ford, to take back the water carts.
place "The Ford" knee deep, with a chain across it
scene "The Ford" oss sarl raiders
oss pin
sarl pin
raiders pin
front "The Water War" Oss means to own every drop between the hills and the flats.
"The Water War" stakes Who drinks, when the last well turns?
"The Water War" clock Caravans segments=4 at1="One is late" at4="None comes again"
"The Water War" clock Caravans +1 shown=yes
oss front "The Water War"
raiders front "The Water War"
"The Thirst" front "The Water War"
place "Low Cistern" mud walls, one gate, and a falling water line
tolle at "Low Cistern"
tolle note Has been seen counting coin that Sarl gave him.
clue "Salt sacks" at="The Ford" about=oss Empty, and stamped with Oss's mark: the wells were fouled by hand.
clue "Oiled hinge" at="Low Cistern" about=tolle The postern has been readied to open quietly.
pyre sitch 4 4
pick vulnerable
battle field pyre brunt ama gull oss sarl raiders
brunt ride
brunt vs oss
gull lookout 3 4
brunt defend raiders 4 4 with=brunt's
pick 1 2 3
ok
pyre person sarl 3 4
pyre seize sarl 4 1
