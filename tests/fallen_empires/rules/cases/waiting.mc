## shouldering on a 10+ leaves the choice of three, and only a fall unseats
sarl ride
oss ride
rue shoulder sarl 10
#open 0
#waiting choice
pick 3
#= Sarl riding=false
#waiting
rue shoulder oss 10
pick rein
#= Oss riding=true
rue shoulder oss 9
#waiting
#! pick fall | No roll

## a waiting choice leaves `ok` and a numbered pick to the roll that is open
sarl ride
pyre seize oss 7
rue shoulder sarl 10
pick 3 4
#= Sarl riding=true
ok
#= Oss wounds=1
pick fall
#= Sarl riding=false

## a costly snag at the market offers 1 keep, and takes nothing by itself
rue market 8
#waiting
pick costly
#= Rue keep=2
pick pay
#= Rue keep=1
#waiting

## a miss at the market costs 1 more whatever the snag, and 2 with the costly one
pyre market 4
pick lead
#waiting choice
pick decline
#= Pyre keep=4
pyre market 4
pick costly
pick pay
pick pay
#= Pyre keep=2

## the higher price cannot be paid from an empty purse, and still waits
marca market 7
pick costly
#! pick pay | has 0 keep
#waiting choice

## no fool, I offers a way out of the battle on a 10+, or to one who goes
rue take no-fool-i
rue no-fool-i 10
#waiting
battle rue sarl
rue no-fool-i 8
pick stay
#waiting
rue no-fool-i 8
pick go
#waiting suggestion
rue withdraw
#waiting
battle rue
rue no-fool-i 10
#waiting suggestion
#open 0
rue withdraw
#waiting

## the cat is offered a pairing on a hit, and a parting on a miss
rue cat sarl 6
#waiting
rue cat sarl 7
#waiting suggestion
rue vs sarl
#waiting
rue cat sarl 10
#waiting
rue cat sarl 6
#waiting suggestion
rue part sarl
#waiting

## the mouse is caught out on anything but a 10+
rue mouse sarl 9
rue mouse sarl 3
#waiting suggestion
rue mouse sarl 10
#waiting
rue vs sarl
rue mouse sarl 10
#waiting suggestion
rue part sarl
#waiting

## help that turns an escape clean withdraws the pairing
rue mouse sarl 9
pyre help rue 7
#waiting

## a leap that hits offers the saddle
brunt mount horse
brunt leap 6
#waiting bring
brunt leap 7
#= Brunt riding=false
#waiting bring suggestion
brunt ride
#waiting bring

## an augury stays in force until it is let go, and a miss falls on the followers
ama take necromancer
ama augury 8
pick window
pick deep
ama clear augury
#~ augury in force ends
ama augury 5
#waiting suggestion
#! ama clear augury |

## a miss leaves the challenge for the lead waiting
brunt bloody-crowned 6
#open 0
#waiting reminder
drop
brunt bloody-crowned 10
#waiting

## hypnotic's distraction sends a PC into danger, and no NPC
dusk take hypnotic
dusk hypnotic rue 10
dusk spend on distract
#waiting move
rue danger 8
#waiting
dusk hypnotic sarl 10
dusk spend on distract
#? not a PC
#waiting

## a new scene asks about incense, and a new session about the salves too
sin take incense-against-reserve
sin take the-flayed-nerve
sin incense-against-reserve sarl
sin the-flayed-nerve oss
scene
scene
#waiting wearing-off
sarl set incense=no
#waiting
session start
#waiting move move wearing-off
oss drop
#waiting move move
#= Oss switches.flayed-nerve=true

## a mount strikes with its own rating, and none of its rider's bonuses
rue take bloodcrazed
rue gear sword
#! rue hit sarl by-mount | has no mount
rue mount elephant
rue ride
sarl armor =1
rue hit sarl by-mount
ok
#= Sarl wounds=2
rue mount horse
rue hit oss
rue bonus by-mount=yes
ok
#= Oss wounds=2

## an option is picked by a word of its text, or by one of its other words
rue sitch 10
pick upper easiest watch
#~ Who is in charge
