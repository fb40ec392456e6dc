## a swap that says instead is used even when it is lower
ama take canny
ama set sharp=-2
ama grasp 3 3
#= Ama last_roll.stat=sharp last_roll.total=4
ama grasp 3 3 stat=weird
#= Ama last_roll.total=5

## a swap that says can is used only when it is higher
ama take detachment
ama hx rue =2
ama help rue 3 3
#= Ama last_roll.stat=hx
ama help pyre 3 3
#= Ama last_roll.stat=sharp
gull take "seeing souls"
gull interfere tal 3 3
#= Gull last_roll.stat=weird last_roll.total=8

## ice cold in battle and in a waylay
pyre take "ice cold"
pyre seize rue 3 3
#= Pyre last_roll.stat=cool last_roll.total=9
pyre waylay sarl 3 3
#= Pyre last_roll.stat=cool
pyre hard 3 3
#= Pyre last_roll.total=5
pyre lookout 3 3
#= Pyre last_roll.stat=sharp

## battle-hardened and implacable reach the subterfuge and mounted moves
rue take battle-hardened
tal take implacable
rue danger 3 3
#= Rue last_roll.stat=hard
rue shoulder 3 3
#= Rue last_roll.stat=hard
rue tables 3 3
#= Rue last_roll.stat=sharp
tal danger 3 3
#= Tal last_roll.stat=weird
tal mouse 3 3
#= Tal last_roll.stat=weird
tal holdoff 3 3
#= Tal last_roll.stat=hard

## battlefield instincts work only in battle
rue take "battlefield instincts"
rue grasp 3 3
#= Rue last_roll.stat=weird
battle field rue sarl
rue grasp 3 3
#= Rue last_roll.stat=hard

## seducing is not manipulating
sin take alien
gull take charismatic
sin seduce sarl 3 3
gull seduce sarl 3 3
#= Sin last_roll.stat=weird
#= Gull last_roll.stat=hot
sin manipulate sarl 3 3
gull manipulate sarl 3 3
#= Sin last_roll.stat=hot
#= Gull last_roll.stat=weird

## unworldly senses read people and not situations
sin take "unworldly senses"
sin person sarl 3 3
#= Sin last_roll.stat=weird
sin sitch 3 3
#= Sin last_roll.stat=sharp

## whispering malice is 1 harm ap, in place of the weapon
sin take "whispering malice"
sin gear greatsword
sarl armor =2
sin "whispering malice" sarl 10
pick 1
ok
#= Sarl wounds=1
sin fly sarl 10
pick 1
ok
#= Sarl wounds=2
sin fly oss 10 stat=hard
pick 1
ok
#= Oss wounds=3

## malice is still the weapon on a 12+
sin take "whispering malice"
sin gear greatsword
sin xp +5
sin improve 15 fly danger grasp
#? last six
sin fly sarl 12
pick force
pick humiliate
ok
#= Sarl wounds=1

## incense adds 1 hold where there is hold, through any amendment
sin take "psychic delve"
sin gear incense-against-reserve
sin incense-against-reserve sarl
sin person oss 5
#= Sin hold=1
sin spend
sin person sarl 5
#= Sin hold=2
sin spend 2
sin "psychic delve" sarl 7
#= Sin hold=3
sin spend 2
ama interfere sin 7
#? already spent
#= Sin hold=0
rue help sin 7
#= Sin hold=1
#open 0

## the flayed nerve adds to mesmerism and to nothing else
sin take "psychic delve"
sin take "the flayed nerve"
sin "the flayed nerve" rue
rue armor =1
sin "psychic delve" rue 5
ok
#= Rue wounds=2 hx.Sin=2
sin hit rue
ok
#= Rue wounds=2

## the crown of peace shuts mesmerism out
sin take "psychic delve"
sin take "unworldly senses"
sin take "the crown of peace"
sin take "object of radiant misery"
sin "the crown of peace" rue
#! sin "psychic delve" rue 8 | protected
sin person rue 3 3
#= Sin last_roll.stat=sharp
pyre armor =2
battle field sin rue pyre sarl
sin "object of radiant misery"
#= Rue wounds=0
#= Sin wounds=0
#= Ama wounds=0
#= Pyre wounds=1 hx.Sin=1
#= Sarl wounds=1

## bonefeel is offered at session start, and a 10+ gives forward when spent
tal take bonefeel
session start
#waiting move move move
tal bonefeel 9
ama help tal 7
#= Tal hold=1 forward=0
tal spend
#= Tal hold=0 forward=1

## a missed bonefeel is the MC's hold, which either may spend
tal take bonefeel
tal bonefeel 6
#= Tal hold=0
tal spend
#= Tal forward=0
#! tal spend | 0 hold

## wisdom lasts until it is cleared, and does not stack
tal take wisdom
tal wisdom rue
pick followed
tal wisdom rue
pick followed
#= Tal xp=2
rue danger 3 3
rue danger 3 3
#= Rue last_roll.total=8
rue clear wisdom
rue danger 3 3
#= Rue last_roll.total=7

## insight comes with plenty, and pays experience for failing
gull option followers rigorous
gull fortunes 10
ok
gull insight
gull danger 3 3
#= Gull last_roll.total=7
gull clear insight failed
#= Gull xp=1
gull fortunes 3
ok
gull insight
#? Nothing gives

## necromancer and the fraying edge give augury
ama take necromancer
ama augury 10
pick 1
#! pick 1 2 3 | allows 2
pick 1 2
tal take the-worlds-fraying-edge
tal augury 8
pick 1
#! pick 1 2 | allows 1

## lost's forward is against the one who came
dusk take lost
dusk lost sarl 10
dusk seduce oss 3 3
#= Dusk last_roll.total=8 forward=1
dusk seduce sarl 3 3
#= Dusk last_roll.total=9 forward=0

## a missed hypnotic is the target's hold, and either side spends it
dusk take hypnotic
dusk hypnotic rue 6
#= Rue hold=2
#= Dusk hold=0
ama help dusk 7
#= Rue hold=0
#= Dusk hold=2
rue spend on obey
#= Dusk hold=1

## a vision of one's own death follows an amendment
pyre take "visions of death"
pyre "visions of death" 6
#= Pyre ongoing=-1
ama help pyre 7
#= Pyre ongoing=0

## a borrowed move works without its playbook's trappings
rue take "the second devotion"
rue "the second devotion" 4 4
#= Rue last_roll.total=8
#! rue "the second devotion" spend=1 4 4 | 0 devotion
rue take fortunes
rue fortunes 5 5
ok
#? no holding
#= Rue last_roll.total=10 keep=2

## a child of battle annuls the other's special
rue special pyre
#~ Pyre annuls Rue's special
#= Rue forward=0
#open 0

## both specials happen
rue special brunt
rue pick share
#= Rue forward=1
#= Brunt forward=1
brunt pick minus
#= Rue hx.Brunt=3
#= Brunt hx.Rue=-1

## the hocus and the mesmerast
gull special sin
#= Gull hold=1
#= Sin hold=1
sin "psychic delve" gull 8
#= Sin hold=3
gull spend on help
#waiting move

## the mystic and the strongholder
tal special marca
tal pick 1 2 3
marca pick gift
#= Tal keep=7
#= Marca keep=0

## a project in a ceremonial space
tal project Lantern
tal requires lantern time three weeks
tal requires lantern money
tal met lantern 1
tal finish lantern
#? 1 requirement had not been met
#= Tal holdings.0.projects.0.done=true
#! rue project Lantern | no ceremonial space

## an improvement not yet due, or not yet open, is taken with a warning
ama improve 2
#? no improvement due
#= Ama stats.cool=2 improvements_due=0
#! ama improve 17 | 1 to 16

## a stat improvement stops at its cap
ama set cool=3
ama xp +5
ama improve 2
#? no higher than +2
#= Ama stats.cool=3

## a move improvement needs a move, and warns of one from the wrong list
ama xp +10
#! ama improve 6 | canny
ama improve 6 merciless
#? not on this improvement's list
#! ama improve 9 merciless | already
#= Ama improvements_due=1

## no improvement offers the healing that comes with devotion
rue xp +5
rue improve 9 heal
#? not on this improvement's list

## a new playbook keeps stats and Hx, and brings a fresh list
ama hx rue =3
ama xp +15
ama improve 1
ama improve 14 mystic
#? last six
ama improve 1
#= Ama playbook=mystic stats.sharp=3 stats.cool=2 hx.Rue=3 keep=2
#! ama improve 14 hocus | already taken

## an improvement's option is one that changes the holding
gull xp +5
#! gull improve 6 cult | not an option
gull improve 6 frugal
#= Gull holdings.0.keep=2

## merciless adds to mesmerism's harm
sin take merciless
sin take "psychic delve"
sin "psychic delve" sarl 6
ok
#= Sarl wounds=2

## with no battle, radiant misery reaches the PCs present and the pinned
sin take "object of radiant misery"
ama absent
sarl pin
sin "object of radiant misery"
#= Ama wounds=0
#= Rue wounds=1
#= Sarl wounds=1
#= Oss wounds=0

## a move with no roll counts as acting
# The cast took entries 1 to 12.
pyre wounds =1
ama heal pyre
#= Ama acted=14
rue special gull
#= Rue acted=15
