## a new PC has the playbook's fixed things and nothing else
#= Ama keep=2 devotion=6 armor=0 highlights= gear= mount=null hx.Pyre=0 last_roll=null
#= Marca keep=0 moves=leadership,wealth
#= "Marca's war-band" size=medium harm=3 armor=1 riding=false
#= "Brunt's war-band" size=small harm=2 armor=1 riding=true
#= Gull moves=fortunes holdings.0.fortune=1 holdings.0.keep=1 holdings.0.wants=desertion wants=
#= Raiders riding=false

## stats by hand, by line, or later
pc Lin strongholder stats=3
#= Lin stats.cool=-2 stats.sharp=2
pc Joy child-of-battle cool=2 weird=-1
#= Joy stats.cool=2 stats.hard=0 stats.weird=-1
pc Kelle sword-master
#~ choose one of the playbook's stat lines
kelle take ruthless
kelle set stats=2
#= Kelle stats.hard=3 stats.weird=2
#! pc Hope hocus stats=5 | 1 to 4
#! pc AMA hocus stats=1 | already
#! pc Hope hokus stats=1 | hocus

## an NPC needs only a name
npc Tolle armor=1 harm=3 gate guard, limps
#= Tolle armor=1 harm=3 size=individual "description=gate guard, limps"
#= Sarl harm=1 armor=0
npc Guard count=2
"guard 1" remove
npc Guard count=1
#= "Guard 3" wounds=0

## a PC wins over the band that is named after them
bru keep +1
#= Brunt keep=3

## adjusting and setting
ama keep -1
ama armor +2
ama wounds =2
ama devotion -2
ama forward +1
ama ongoing =-1
#= Ama keep=1 armor=2 wounds=2 devotion=4 forward=1 ongoing=-1
ama set sharp=3 keep=5
raiders set size=medium
#= Ama stats.sharp=3 keep=5
#= Raiders size=medium

## nothing can be spent that is not there
#! ama keep -3 | 2 keep
#! ama xp -1 | 0 experience
#! ama devotion -7 | 6 devotion
#! ama spend | 0 hold
#! ama armor -1 | less than 0
#! ama wounds =7 | 0 to 6
#! ama keep 1 | +1

## the fifth mark clears the track
ama xp =4
#= Ama xp=4 improvements_due=0
ama xp +7
#= Ama xp=1 improvements_due=2

## a shorter experience track
house xp=3
ama xp +4
#= Ama xp=1 improvements_due=1

## Hx resets, one point at a time
ama hx pyre =3
#= Ama hx.Pyre=3 xp=0
ama hx pyre +1
#= Ama hx.Pyre=1 xp=1
#= Pyre hx.Ama=0
ama hx pyre -5
#= Ama hx.Pyre=-1 xp=2
ama hx rue +7
#= Ama hx.Rue=1 xp=4
#! ama hx pyre =4 | between
#! ama hx ama +1 | other PCs
#! ama hx sarl +1 | not a PC

## Hx all at once, by house rule
house hx-by-point=no
pyre hx brunt =2
pyre harm 3 by brunt
#= Pyre hx.Brunt=1 xp=1

## a third highlight is allowed, with a warning
ama highlight sharp hx
#= Ama highlights=sharp,hx
ama highlight cool hard hot
#? 3 highlights
#= Ama highlights=cool,hard,hot

## a move is taken once, and given up with what it brought
rue take ruthless
#! rue take ruthless | already
rue untake ruthless
#= Rue stats.hard=2
rue take cauterer
#= Rue devotion=2 moves=cauterer,heal,speak-death
rue untake cauterer
#= Rue devotion=0 full_devotion=0 moves=
ama take still-room
ama untake still-room
#= Ama holdings=

## a bonepicker who gives up cauterer is still a bonepicker
ama take cauterer
ama untake cauterer
#= Ama devotion=6 moves=heal,speak-death

## a stat bonus stops at +3, and is not taken back if it gave nothing
sin take "mesmeric initiate"
sin take "unsettling insights"
#? no higher than +3
sin untake "unsettling insights"
#= Sin stats.weird=3
dusk take breathtaking
gull take prey
#= Dusk stats.hot=3
#= Gull stats.weird=3

## the first weapon is in hand
rue gear battle-axe
rue gear dagger
#= Rue wielding=Battle-axe
rue wield dagger
#= Rue wielding=Dagger
rue wield unarmed
#= Rue wielding=
#! rue wield lance | not a weapon
#! rue gear battle-axx | battle-axe

## with tags, a name is taken as typed
rue gear Sword deadly=infighting,brawling ap
#= Rue gear.0.deadly=infighting,brawling gear.0.tags=ap
rue gear "Meat cleaver"
#? plain weapon

## armor as gear
rue gear mail-coat
#= Rue armor=2
rue ungear "mail coat"
#= Rue armor=0

## mounts
brunt mount elephant
#= Brunt riding=false mount.fast=-1 mount.strong=3 mount.hungry=2 mount.harm=3 mount.armor=0
brunt ride
brunt mount armor=1
brunt mount-harm 3
brunt mount-harm 1 ap
#= Brunt riding=true mount.wounds=3
brunt dismount
raiders ride
#= Brunt riding=false
#= Raiders riding=true

## removing someone drops their business and nobody else's
ama person sarl 10
pyre person oss 10
rue seize sarl 8
sarl remove
#? is dropped
#? goes too
#open 0
#= Ama hold=0
#= Pyre hold=3
#= Rue wounds=0 last_roll.total=8
#! sarl harm 1 | not a name
npc Sarl
#= Sarl wounds=0

## a removed PC leaves everyone's Hx, and their help stands
pyre danger 8
ama help pyre 10
ama remove
#? 2 keep
#= Pyre last_roll.total=10
pyre hx-row 1 1 1 1 1 1 1
#= Pyre hx.Dusk=1

## renaming keeps open business
rue gear sword
rue harm 1
rue seize sarl 8
rue set name=Regine
sarl set name=Dog
regine pick 1 2
ok
#= Dog wounds=4
regine drop
#~ Regine may roll the harm move
#! regine set name=dog | already

## a band named after its leader is renamed with them
brunt set name=Juck
#= "Juck's war-band" size=small

## a note is taken as typed
note Ama said "no"  twice, =3 +1
#~ Ama said "no"  twice, =3 +1

## a name can be typed without its accents, and an exact spelling wins
npc Éowyn
eowyn harm 1
npc Eowyn
eowyn harm 2
#= Éowyn wounds=1
#= Eowyn wounds=2

## a word that is only part of a weapon's name is a plain weapon, with a hint
rue gear bow
#? shortbow

## a range needs a harm rating
npc Archer range=ranged
#? no harm rating
oss set range=thrown
#? no harm rating

## some moves need someone else
#! ama seduce ama 10 | someone else
#! ama gift ama | someone else
#! ama fly ama 10 | someone else
#! ama seize ama 10 | someone else

## an improvement is taken by its words
marca xp +25
marca improve sharp
#= Marca stats.sharp=2 improvements_due=4
#! marca improve sharp | already taken
marca improve +1cool
#= Marca stats.cool=0
marca improve +1 hard
#= Marca stats.hard=3
marca improve another playbook's move ice cold
#~ takes ice cold
#! marca improve nonsense | These are left
#! marca improve | Say which
marca improve stronghold option market
#= Marca improvements_due=0 holdings.0.options=market

## a move's name takes the improvement that gives it, and a name goes to what it brings
rue xp +15
rue improve bloodcrazed
#~ Another sword master move
rue improve merciless
#~ Another playbook's move
rue improve war-band Wolves
#= Wolves size=small

## a stat whose own improvement is taken comes from the late one, once that is open
rue xp +30
rue improve cool
rue improve hot
rue improve sharp
rue improve weird
rue improve bloodcrazed
rue improve +1 sharp
#~ +1 to any stat
#= Rue stats.sharp=3 improvements_due=0

## a change of playbook uses up the improvement that is due, and only once
rue xp +10
rue become hocus
#? last six
#= Rue playbook=hocus improvements_due=1
#waiting outfitting
rue become mystic
#? stays due
#= Rue improvements_due=1

## a change of playbook that was owed already uses up nothing more
rue xp +10
rue improve change playbook
#? last six
rue become hocus
#= Rue improvements_due=1
pyre xp +5
pyre dying
pyre comeback playbook
pyre become mystic
#= Pyre improvements_due=1

## one highlight in place of others says so
ama highlight hard
ama highlight sharp
#? That takes the place of hard
ama highlight sharp cool

## a weapon that is given armor is said to be no weapon
ama gear battle-axe armor=1
#? armor, and no weapon
