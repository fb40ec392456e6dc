## hypnotic's subject works the hold off, and only its holder distracts or inspires
dusk take hypnotic
dusk hypnotic rue 10
rue danger 6
#! rue spend on distract | Only Dusk
dusk spend on inspire
#= Rue last_roll.total=7
dusk hypnotic tal 4
#! dusk spend on inspire roll=17 | Only Tal

## a guard's pick goes when the guard is rolled afresh
rue guard tal 10
pick terrible
rue guard tal 10
pick first
oss hit tal
#~ may hit the attacker first
drop
rue hit oss
ok
#= Oss wounds=1

## a guard's pick goes when the guard is cleared, or lost to interference
rue guard tal 10
pick terrible
rue clear stand
rue hit oss
ok
#= Oss wounds=1
rue guard tal 10
pick terrible
ama interfere rue 10
#? was settled as 10+
pyre interfere rue 10
#? was settled as 7–9
rue hit sarl
ok
#= Sarl wounds=1

## a guard's terrible harm is not added to the harm of another move
rue guard tal 10
pick terrible
rue fly oss 10
pick force
ok
#= Oss wounds=1

## a waylay with no roll is at the attacker's distance too, unless the MC sets it
rue gear sword
oss gear shortbow
sarl gear shortbow
rue hit oss waylay
ok
#= Oss wounds=3
rue vs sarl range
rue hit sarl waylay
ok
#= Sarl wounds=0

## once the waylay is over, reach sets the distance again
oss gear shortbow
rue hit oss waylay
ok
rue hit oss
ok
#= Oss wounds=1

## a band's own mount wins over its leader's, and a stronghold's band has none
brunt mount horse
marca mount horse
rue mount camel
rue ride
rue outdistance "Brunt's war-band" 3 3
#= Rue last_roll.total=6
"Marca's war-band" ride
rue outdistance "Marca's war-band" 3 3
#= Rue last_roll.total=7
#? no mount on the sheet
"Brunt's war-band" mount elephant
rue outdistance "Brunt's war-band" 3 3
#= Rue last_roll.total=8

## a wolfshead's band has "mounts like yours", so their speed comes off a chase while it rides
brunt mount horse
rue mount horse
rue ride
rue overtake "Brunt's war-band" 3 3
#= Rue last_roll.total=7
brunt mount elephant
rue overtake "Brunt's war-band" 3 3
#= Rue last_roll.total=9
"Brunt's war-band" dismount
rue overtake "Brunt's war-band" 3 3
#= Rue last_roll.total=8

## misery reaches the ranks once, and spares its waker and the crowned inside a band
sin take object-of-radiant-misery
sin join raiders lead
rue join raiders ranks
tal join raiders lead
tal set crown=yes
battle field raiders sarl
sin object-of-radiant-misery
#= Raiders wounds=1
#= Rue wounds=1
#= Sarl wounds=1
#= Sin wounds=0
#= Tal wounds=0
#= Ama wounds=0

## unseating draws no warning just after harm, or with harm on its way
sarl ride
oss ride
sarl harm 1
rue unseat sarl
pick fall
#= Sarl riding=false
rue gear sword
rue hit oss
rue unseat oss
pick fall
ok
oss ride
note One.
note Two.
note Three.
note Four.
rue unseat oss
#? has not just been harmed

## a special with an NPC is the PC's own alone
rue special sarl
pick share
#= Rue forward=1
dusk special oss
pick gift
#= Oss debts.Dusk=1
brunt special sarl
pick plus
#open 0

## the crown of peace stops hold that was gained before it
sin take sorcerous-puppet-strings
sin sorcerous-puppet-strings rue 10
rue set crown=yes
rue danger 7
sin spend on penalty
#~ Rue is protected by the crown of peace
sin spend on harm
#= Rue last_roll.total=7 wounds=0

## the crown of peace stops a blow or a killing that is still to come
sin take whispering-malice
sin fly sarl 10
pick force
sarl set crown=yes
ok
#= Sarl wounds=0
sin fly oss 10
oss set crown=yes
pick force
#open 0

## a band is the weapon in any move that does harm: 2 harm and 1 for its size, with none of Rue's bonuses
rue take bloodcrazed
rue gear sword
rue fly sarl 3 4 with=raiders
pick force
ok
#= Sarl wounds=3
rue waylay oss 10 with=raiders
ok
ok
#= Oss wounds=3
rue holdoff tal 8 with=raiders
pick shot free
ok
#= Tal wounds=3
rue hit gull with=raiders
ok
#= Gull wounds=3
#! rue fly sarl 8 with=oss | not a band
#! rue hit raiders with=raiders | against itself

## a band stands guard, and its blow has the pick
rue guard tal 10 with=raiders
pick terrible
oss hit tal
#~ Raiders stand guard over Tal
drop
raiders hit oss
ok
#= Oss wounds=4

## a band is not whispering malice
sin take whispering-malice
sin fly sarl 4 5 with=raiders
#= Sin last_roll.stat=hard last_roll.total=10
pick force
ok
#= Sarl wounds=3

## a total that the dice cannot give names the other likely meaning
rue hard 3
#? set hard=3
rue hard 4
rue hard 14
rue hard 15
#? 1 5
tal danger 12
#? d12
rue harm 2
rue suffer 2
#? harm=2
tal wounds =4
ama heal tal 2
#? wounds -2

## a removal says which debts and belongings go
sarl gear sword
rue owes sarl 2 the toll
sarl owes ama 1
sarl clock Flood +1
sarl remove
#? Rue owes Sarl 2 keep (the toll)
#~ Sarl owes Ama 1 keep
#~ Sword
#~ the clock Flood, at 3:00
oss remove

## a slip of a clock's name is that clock, and says so
oss clock Flood
oss clock Flod +1
#? taken as Flood
oss clock Floodgates +2
oss clock "Siege 1"
oss clock "Siege 2" +1
oss clock Food new=yes
#= Oss clocks.Flood=3 clocks.Floodgates=6 clocks.Food=0 "clocks.Siege 1=0" "clocks.Siege 2=3"
#! oss clock Flo +1 | could be Flood or Floodgates
#! oss clock flood new=yes | already has

## a clock is renamed, and keeps its hour and its segments
oss clock Flood +2 at9="The dam goes"
oss clock Siege
#! oss clock Flood name=siege | already has
#! oss clock Plague name=Pox | no clock called Plague
oss clock Flo name="High water"
oss clock High +1
#~ High water is at 9:00. The dam goes
