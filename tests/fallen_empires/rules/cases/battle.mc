## a battle move with no scene starts one at range
rue gear sword
sarl gear shortbow
rue seize sarl 8
#~ At range
pick 1 3
ok
#= Sarl wounds=0
#= Rue wounds=2

## the ground holds a bow to the field, where its holder is unarmed
sarl gear shortbow
sarl gear dagger
battle field rue sarl
sarl hit rue
#~ the dagger would work
ok
#= Rue wounds=1

## a pair's distance by hand, by steps, and worked out again
rue gear battle-axe
sarl gear dagger
rue vs sarl
#~ field (best for Rue's battle-axe)
rue vs sarl brawling
sarl vs rue further
#~ infighting
rue vs sarl auto
#~ field
rue wield unarmed
rue vs sarl
#~ infighting (best for Sarl's dagger)
sarl wield unarmed
rue vs sarl
#~ brawling
#! rue vs rue | someone else

## a weapon that is deadly at no distance prefers hand-to-hand
rue gear battle-pick
sarl gear dagger
rue vs sarl
#~ hand-to-hand

## a whole name wins over the start of a distance
npc Han
battle han rue
#~ no further apart than range: Han and Rue

## no bonus helps someone who cannot reach
rue take bloodcrazed
rue take knight-killer
rue gear sword
rue vs sarl thrown
rue hit sarl
rue bonus harm=2
ok
#= Sarl wounds=0

## a rated NPC inflicts its rating within reach, and at its range
npc Brute harm=4
npc Archer harm=3 range=ranged
brute vs rue
#~ hand-to-hand
archer hit pyre
#~ At range
ok
archer vs pyre brawling
archer hit pyre
ok
#= Pyre wounds=6
brute vs rue thrown
brute hit rue
ok
#= Rue wounds=0

## deadly when aimed, waylaying, mounted, or against a rider
pyre gear shortbow
pyre hit sarl
ok
pyre hit sarl aimed
ok
#= Sarl wounds=5
dusk gear throwing-knife
dusk hit oss waylay
ok
#= Oss wounds=3
rue gear poleaxe
brunt mount horse
brunt ride
rue vs brunt infighting
rue hit brunt
#~ 3 deadly −1 riding armor = 2

## every term is added before the floor
sarl armor =3
rue take bloodcrazed
rue take merciless
rue seize sarl 8
pick 1 3
ok
#= Sarl wounds=1

## both sides suffer at once
rue wounds =6
rue gear sword
rue seize sarl 8
pick 3 4
ok
#= Rue dying=true
#= Sarl wounds=3

## ap removes armor, but not size or little harm
sarl gear battle-pick
rue armor =2
rue take sanctified
rue take knight-killer
rue defend sarl 8
pick 2 3
rue bonus armor=2
ok
#= Rue wounds=1
sarl hit raiders
ok
#= Raiders wounds=1

## riders have the advantage only over those on foot
sarl ride
sarl hit oss
ok
#= Oss wounds=2
oss hit sarl
ok
#= Sarl wounds=0
oss ride
oss hit sarl
ok
#= Sarl wounds=1

## knight-killer is a rider for that rule alone
rue take knight-killer
rue gear lance
oss gear poleaxe
battle infighting
rue seize oss 8
pick 3 4
ok
#= Oss wounds=3
#= Rue wounds=1
sarl ride
rue seize sarl 8
pick 3 4
ok
#= Sarl wounds=2
#= Rue wounds=2

## each step of size is +1 harm and +1 armor
band Horde size=large harm=2 armor=0 leader=oss
rue gear greatsword
rue take bloodcrazed
rue defend horde 8
pick 3 4
ok
#= Horde wounds=1
#= Rue wounds=5
horde hit raiders
#~ 2 harm +2 size −1 armor = 3

## area cancels size against the bunched
pyre gear blades-of-darkness
pyre hit raiders
#~ = 1
drop
pyre hit raiders bunched
#~ = 2
drop
pyre gear Bolt range=thrown ap
pyre wield bolt
pyre hit raiders bunched
#~ = 1

## a band as a weapon takes the PC's picks and none of their bonuses
rue take bloodcrazed
rue take knight-killer
rue gear staff
rue armor =2
band Wolves size=small harm=2 armor=0 leader=rue
rue join wolves lead
rue seize raiders 3 3 with=wolves
#= Rue last_roll.total=8
pick 1 2
ok
#? would break
#= Raiders wounds=2
#= Wolves wounds=1
#= Rue wounds=1
#! rue seize raiders 8 with=sarl | not a band

## a PC fights with their band only when told to
marca seize sarl 8
pick 3 4
ok
#= Sarl wounds=1
#= Marca wounds=1

## a band's leader answers an attack on the band in the same exchange
rue seize "Marca's war-band" 8
pick 2 3
marca defend rue 8 with="Marca's war-band"
marca pick 1 3
ok
#open 0
#= Rue wounds=5
#= "Marca's war-band" wounds=0

## a PC who does not roll still inflicts harm
brunt gear sword
rue seize brunt 8
pick 1 3
ok
#= Rue wounds=3 hx.Brunt=3
#= Brunt wounds=2 hx.Rue=2
#waiting bring harm harm

## an answering roll needs no target, and all picks meet
rue seize brunt 10
brunt defend 8
rue pick 1 2 3
brunt pick 1 3
ok
#= Rue wounds=1
#= Brunt wounds=2

## drop takes the whole exchange, and by number one roll
rue seize brunt 10
brunt defend rue 8
drop 14
#open 2
brunt defend rue 8
drop
#open 0
#= Rue wounds=0

## picking again replaces the picks
rue seize sarl 8
pick 1 2
pick 3 4
ok
#= Sarl wounds=1
#= Rue wounds=1

## several exchanges are open at once
rue seize sarl 8
pyre defend oss 8
rue pick 1 2
pick 3 4
sarl ok
#= Sarl wounds=2
#= Oss wounds=0
ok
#= Oss wounds=1
#open 0

## a bonus belongs to one side of one exchange
rue gear sword
rue assault raiders 8
pick 3 4
raiders bonus armor=2 harm=1
ok
#= Raiders wounds=0
#= Rue wounds=4
rue hit raiders
ok
#= Raiders wounds=1
#! raiders bonus armor=1 | no open exchange

## any term can be changed or struck out
rue gear sword
rue take bloodcrazed
sarl armor =2
rue hit sarl
rue term bloodcrazed off
#~ = 1
rue term armor 1
#~ = 2
rue term bloodcrazed auto
ok
#= Sarl wounds=3

## a stronghold's defences are armor for its defenders
marca option stronghold walls
pyre walls marca
raiders hit pyre
ok
#= Pyre wounds=1
#! rue walls gull | no stronghold

## a staff is +1 to attacks and battle moves made with it
ama gear staff
ama fly sarl 3 3
#= Ama last_roll.total=7
drop
ama danger 3 3
#= Ama last_roll.total=7
ama seize sarl 3 3
#= Ama last_roll.total=7
drop
ama vs sarl range
ama seize sarl 3 3
#= Ama last_roll.total=6

## a slow weapon is only a reminder
rue gear crossbow
sarl armor =2
rue hit sarl aimed
#~ slow
ok
#= Sarl wounds=2

## flying at someone offers harm when they force the issue
rue gear sword
rue fly sarl 10
#! pick 3 | no option 3
sarl pick force
#= Sarl wounds=0
ok
#= Sarl wounds=3
#= Rue wounds=0

## typing the hit that was offered does not make two
dusk gear throwing-knife
dusk waylay sarl 10
dusk hit sarl
ok
#open 0
#= Sarl wounds=3
pyre gear shortbow
pyre fly oss 10 aimed
pick 1
pyre hit oss
ok
#open 0
#= Oss wounds=3

## a waylaid victim cannot submit
rue waylay sarl 8
#! pick 2 | no option 2
#! pick submit | submit

## on a missed duel the opponent may spare themselves
rue gear sword
rue duel oss 5
oss pick little
ok
#= Oss wounds=2
#= Rue wounds=1

## after a duel both sides choose
rue duel oss 10
ok
#waiting round
rue round fight fight
#waiting move
rue duel oss 10
ok
oss round stop fight
#~ Oss must flee, or submit to Rue
oss submits
#waiting
#= Oss wounds=4
rue duel sarl 10
ok
rue round stop stop
#waiting

## an advanced battle move has one more choice on 12+
rue xp +5
rue improve 15 battle danger fly
#? last six
rue seize sarl 11
#! pick 1 2 3 4 | allows 3
ama help rue 7
rue pick 1 2 3 4
#= Rue last_roll.result=12+

## an ally's extra choice waits for a battle move that has choices
pyre holdoff sarl 6
#! pick 2 | Say who
pick 2:rue
rue danger 8
rue cat 8
rue seize sarl 8
pick 1 2 3
ok
rue seize sarl 8
#! pick 1 2 3 | allows 2

## an extra choice reaches a roll that is still open
rue seize sarl 8
pyre holdoff oss 6
pick choice:rue
rue pick 1 2 3
ok
#= Sarl wounds=2

## a lookout's aid is for the foe pointed out, and is used once
tal lookout 10
tal spend on harm:rue against sarl
tal spend on danger:rue
tal spend on order:rue
rue hit oss
ok
#= Oss wounds=1
rue seize sarl 3 3
#= Rue last_roll.total=9
pick 3 4
ok
#= Sarl wounds=2
#= Rue wounds=0
rue seize sarl 8
pick 3 4
ok
#= Sarl wounds=3
#= Rue wounds=1

## a guard's terrible harm is for the blow that they strike on guard
pyre guard ama 10
pick terrible
pyre seize oss 8
pick 3 4
ok
#= Oss wounds=1
sarl hit ama
#~ Pyre stands guard over Ama
drop
pyre hit sarl
ok
#= Sarl wounds=2

## ending a battle clears what lasted for it and keeps the wounds
pyre take "visions of death"
pyre ongoing +1
battle field pyre sarl
#waiting move
pyre "visions of death" 5
#= Pyre ongoing=0
tal lookout 10
tal spend on order:rue
tal person 10
sarl hit pyre
ok
pyre vs sarl intimate
pyre seize sarl 8
battle end
#? still open
#~ Pyre suffered 1
#= Pyre ongoing=1 wounds=1
#= Tal hold=3
#open 2
drop
rue danger 3 3
#= Rue last_roll.total=7
pyre vs sarl
#~ brawling
battle end
#! battle end | no battle

## speed, strength and a leap
brunt mount horse
brunt ride
sarl mount camel
oss mount horse
brunt overtake sarl 3 3
#= Brunt last_roll.total=8
brunt overtake oss 3 3
#= Brunt last_roll.total=7
brunt terrain 3 3
#= Brunt last_roll.total=8
pyre leap oss 3 3
#= Pyre last_roll.total=8

## a rider falls, or stays up for 1 more harm
brunt mount horse
brunt ride
brunt armor =2
rue take bloodcrazed
rue unseat brunt
#? has not just been harmed
brunt pick stay
#= Brunt wounds=1 riding=true hx.Rue=1
sarl unseat brunt
pick fall
#= Brunt riding=false
#! rue unseat brunt | not riding

## a free-for-all is rated 2, and only one's own armor counts
rue take bloodcrazed
rue take sanctified
sarl ride
raiders set size=large leader=oss
ffa rue pyre sarl raiders
rue ffa 5
rue pick 5
#~ 2 harm to Pyre and Sarl; 1 harm to Rue and Raiders
ok
#? Pyre did not roll
#= Rue wounds=1 hx.Pyre=0
#= Pyre wounds=2 hx.Rue=0
#= Sarl wounds=2
#= Raiders wounds=1

## calm cannot heal
rue wounds =1
ffa 0 rue sarl
rue ffa 5
pick calm
ok
#= Rue wounds=1

## people join and leave, and it goes another round
ffa 2 rue pyre
pyre ffa 5
pick feed
ffa leave pyre
ffa join sarl
rue ffa 5
#! rue ffa 8 | already rolled
#! pick 2:rue | someone else
pick 5
ok
#= Rue wounds=2
#= Pyre wounds=0
ffa again 1
rue ffa 5
pick protect:sarl
ok
#= Rue wounds=3
#= Sarl wounds=2

## someone who flees a free-for-all takes their picks along
ffa 2 pyre sarl
pyre ffa 5
pick feed
pyre flees
ok
#= Sarl wounds=2

## a free-for-all takes an ally's extra choice
tal lookout 5
tal spend on choice:rue
ffa 2 rue sarl
rue ffa 5
pick 1 3
ok
#= Rue wounds=0
#= Sarl wounds=3

## someone in a band and in the free-for-all suffers once
rue join raiders lead
ffa 3 rue raiders
rue ffa 5
pick 5
ok
#= Rue wounds=3
#= Raiders wounds=2

## a weapon in hand takes the place of a rating
npc Brute harm=4
brute gear staff
brute hit sarl
ok
#= Sarl wounds=2

## harm that a band deals moves no Hx
marca seize pyre 8 with="Marca's war-band"
pick 3 4
ok
#= Pyre wounds=5 hx.Marca=0

## a side needs someone on it, and nobody is on two
#! battle rue vs | each side
#! battle vs sarl | each side
#! battle rue vs sarl, rue | two sides

## an option's subject follows a colon, an equals sign or a space
ffa 2 rue pyre sarl
rue ffa 10
pick unhurt feed protect=pyre
ok
#? Pyre did not roll
#= Rue wounds=0
#= Pyre wounds=0
#= Sarl wounds=3
ffa again 0
rue ffa 10
pick protect pyre unhurt feed
ok
#? Pyre did not roll
#= Rue wounds=0
#= Pyre wounds=0
#= Sarl wounds=4

## a key is never dropped from before a value
#! rue harm 1 by foe=sarl
#! session then=start
