# Prep in the game's own words.

## a threat's kind, impulse, cast and direction are picked out of its line
front Famine
new threat for Famine: Karrak, warlord to the north, impulse: to control, cast: Dog, Pill
#+ kind is now warlord
#+ impulse is now to control
#+ cast is now Dog, Pill
#+ place on the map is now north
#= Karrak front=Famine description=
#hidden Karrak

## a kind that begins a phrase leaves the phrase whole
threat Karrak, a warlord who wants the gate
#+ kind is now warlord
#= Karrak 'description=a warlord who wants the gate'

## an NPC can be made a threat, and keeps their description
npc Sarl a toll collector
threat Sarl, grotesque
#+ kind is now grotesque
#= Sarl 'description=a toll collector'
sarl's impulse is to hoard; all of it
#+ impulse is now to hoard; all of it

## a remark makes no threat, clock or stakes
#! threat level is rising
#! stakes are high
#! countdown is over

## a countdown's steps end on midnight, and none of them is played
npc Sarl
countdown Famine: crops fail; sarl dies; the hold starves
#+ 3:00 crops fail · 6:00 sarl dies · 12:00 the hold starves
#= Sarl dead=false
countdown Famine at 9:00: riots
#+ 3:00 crops fail · 6:00 sarl dies · 9:00 riots · 12:00 the hold starves
countdown Famine: all are gone
#+ 3:00 crops fail · 6:00 sarl dies · 9:00 riots · 12:00 all are gone

## a clock with no owner named is found by its name
npc Sarl
countdown Siege for Sarl, 4 segments
clock siege +1
#= Sarl clocks.Siege=1
countdown Famine
clock famine +2
#+ The campaign's clock Famine is at 6:00
unclock siege
#lacks Sarl clocks.Siege

## two clocks of one name need their owner
npc Sarl
npc Oss
sarl clock Siege
oss clock Siege
#! clock Siege +1

## a countdown that is named for a front is the front's
front Famine
countdown Famine
#= Famine clocks.Famine=0

## stakes can be anyone's, and are reworded and answered by number
pc Ama bonepicker stats=1
stakes for Ama: Will she live; and how?
ama restake 1 Will she live?
#= Ama 'stakes=["Will she live?"]'
#kept Will she live?
#hidden Will she live?
ama answer 1 Yes.
#= Ama stakes=[]
stakes: Who drinks?
answer 1 Nobody.
#+ Answered: Who drinks? Nobody.
#! answer 1

## a move says what was understood, and is named by its trigger
pc Ama bonepicker stats=1
When you cross the flats, roll+hard. On a 10+, take +1 forward. On a 7-9, choose 1: thirst; delay; a wound.
#+ Cross the flats
#+ roll+hard · 10+: +1 forward · 7–9: pick 1 of 3
ama "cross the flats" 10+
#= Ama forward=1

## a stat that the game lacks draws a warning
custom move Luck: When you gamble, roll+luck. On a 10+, you win.
#+ no “luck” to roll

## moving someone writes no move
npc Sarl
place Mill
move sarl to the mill
#= Sarl at=Mill

## a second letter does not replace the first
pc Rue sword-master stats=1
love letter for Rue: Roll+cool. On a 10+, a horse.
love letter for Rue: Roll+hot. On a 10+, a kiss.
#kept a horse
#kept a kiss
#hidden a horse

## a letter can begin as letters do, and is rolled next session
pc Rue sword-master stats=1
Dear Rue, the well ran dry. Roll+sharp. On a 10+, hold 2. Love and kisses.
session start
#+ Rue is handed a love letter: The well ran dry
rue "the well ran dry" 10+
#= Rue hold=2

## a threat can end on its front
front The Salt War
add a threat Karrak, warlord, part of the Salt War
#= Karrak 'front=The Salt War' description=
offscreen, Karrak burns the mill
#= Karrak 'notes=["(offscreen) burns the mill"]'
show front the salt war
#+ Countdowns

## the only stakes question is answered with no number
npc Sarl
sarl's stakes: Will he run?
sarl's stakes are answered: He ran.
#= Sarl stakes=[]

## the campaign's clock and a PC's are moved in table talk
pc Ama bonepicker stats=1
#! advance ama
countdown Famine
ama clock Dreams
#! the clock is ticking
famine +1
#+ Famine is at 3:00
ama's dreams clock advances
#= Ama clocks.Dreams=3

## the pages go by the game's words
show threat map
#+ Threat map
show love letters
#+ A love letter waits
