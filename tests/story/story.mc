# Places, fronts, scenes and clues.

## people have places and fronts
front "The Salt War" Who will hold the bridge?
place "Toll Bridge" the only crossing
npc Sarl
sarl front "The Salt War"
sarl at "Toll Bridge"
#= Sarl front="The Salt War" at="Toll Bridge" met=false

## someone is met in a scene, or by dealing with a PC
pc Ama bonepicker stats=1
place "Toll Bridge"
npc Sarl
npc Oss
npc Lurker
npc Traitor
scene "Toll Bridge" sarl
ama person oss 8
lurker harm 1
traitor owes oss 2 for the poison
#= Sarl met=true at="Toll Bridge"
#= Oss met=true
#= Lurker met=false
#= Traitor met=false
reveal traitor
#= Traitor met=true

## a PC's dealings with someone made up in a scene put them there
pc Ama bonepicker stats=1
place "Toll Bridge"
scene "Toll Bridge"
npc Hob
ama manipulate hob 8
hob note promised to open the gate
#= Hob met=true at="Toll Bridge" 'notes=["promised to open the gate"]'

## someone who is only made up in a scene, or is at its place, or is pinned, stays offstage
pc Ama bonepicker stats=1
place Mill
npc Lurker
lurker at mill
scene mill
npc Hob
hob pin
hob harm 1
#= Lurker met=false at=Mill
#= Hob met=false at=null
hob enters
#= Hob met=true at=Mill

## every kind of dealing with a PC is a meeting
pc Ama bonepicker stats=1
npc One
npc Two
npc Three
npc Four
npc Five
scene Mill
ama pay one 1
ama person two 8
ama harm 1 by three
four harm 1 by ama
battle five
#= One met=true at=Mill
#= Two met=true at=Mill
#= Three met=true at=Mill
#= Four met=true at=Mill
#= Five met=true at=Mill
undo
#= Five met=false at=null

## settling an old roll does not drag its target into the next scene
pc Ama bonepicker stats=1
npc Oss
scene Mill
ama seize oss 8
pick 1 2
scene Quarry
ok 4
#= Oss at=Mill
ama person oss 8
#= Oss at=Quarry

## someone who is revealed is known, and has not come
pc Ama bonepicker stats=1
npc Oss
oss at Tower
scene Mill
reveal oss
#= Oss met=true at=Tower
#! reveal oss
#! reveal ama
oss conceal
#= Oss met=false

## a place shares the names, and is never a target
pc Ama bonepicker stats=1
npc Tolle
place "Toll Bridge"
#! npc "toll bridge"
#! "Toll Bridge" harm 1
#! ama harm 1 by "Toll Bridge"
#! tolle at ama
#! tolle front "Toll Bridge"
toll harm 1
#= Tolle wounds=1

## notes follow a rename, and other names work in lines
npc Sarl
npc "Oss the Steward"
Sarl: owes Oss a favour; hates him
sarl aka The Knife
the knife note limps
oss set name=Osric
#= Sarl 'notes=["owes Osric a favour; hates him", "limps"]'
#! npc "The Knife"
sarl renote 2 limps badly
sarl unnote 1
#= Sarl 'notes=["limps badly"]'

## a threat becomes a front, and keeps its prep
npc War the long one
npc Oss
war clock +2
war stakes Who wins?
war note began over salt
war becomes front
oss front war
#= War clocks.Countdown=6 'stakes=["Who wins?"]' 'notes=["began over salt"]' 'members=["Oss"]'
#lacks War wounds
undo 2
#= War wounds=0 'notes=["began over salt"]'

## clocks of four and eight segments are read in segments
front War
war clock Siege segments=4 at4="It falls"
war clock +3
#= War clocks.Siege=3
#! war clock +2
#! war clock at9=late
#! war clock segments=13
#! war clock segments=1
war clock segments=8
siege +1
#= War clocks.Siege=4

## a clue goes to those named, or to everyone who is here
pc Ama bonepicker stats=1
pc Rue sword-master stats=1
pc Kit hocus stats=1
kit absent
clue Ashes
clue Ledger
reveal ashes to kit and ama
reveal ledger
#= Ashes 'found_by=["Kit", "Ama"]'
#= Ledger 'found_by=["Ama", "Rue"]'
#! reveal ashes to ama
reveal ashes to everyone
#= Ashes 'found_by=["Kit", "Ama", "Rue"]'

## hold outlasts a scene unless the MC lets it lapse
pc Ama bonepicker stats=1
npc Oss
npc Hob
ama person oss 10
scene Mill
ama person hob 8
#= Ama hold=4
lapse
#= Ama hold=1
#! lapse

## a title's company may be several alike, or stand beside strangers
pc Ada bonepicker
npc "The Foreman"
npc Hound count=2
npc Tolle
scene: The chase with the Foreman and the hounds
#+ The chase, with The Foreman, Hound 1 and Hound 2
scene: A brawl with Tolle and some drunks
#= Tolle met=true

## an NPC who is described as a gang is a band
npc Reavers, a medium gang, 3 harm 0 armor
#+ Medium, 3 harm, 0 armor
npc Oss, leads a small gang
#- Small,

## a whisper holds what is told, and not how it is told
pc Ama bonepicker stats=1
Tell Ama privately that Nessa is the heir
#+ For Ama alone: Nessa is the heir
tell ama that the well is poisoned
#+ For Ama alone: the well is poisoned
tell ama in secret you are watched
#+ For Ama alone: you are watched
tell ama quietly: run
#+ For Ama alone: run
tell ama that ring is cursed
#+ For Ama alone: that ring is cursed
tell ama I know that you lied
#+ For Ama alone: I know that you lied

## a clock's segment is read back as it is written
clock Famine
clock Famine at9="the children sicken"
#+ 9:00 the children sicken
#hidden sicken

#game mythos-world

## a clue is prepared, then found
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
place Chapel
clue Footprints at=chapel they lead into the sea
#= Footprints revealed=false at=Chapel
reveal footprints to edith
#= Footprints revealed=true 'found_by=["Edith"]'
undo
#= Footprints revealed=false

## a title makes no place and meets nobody, and fear is of whoever is in the scene
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
npc Ghoul fear=serious
scene the lighthouse stairs
npc Lighthouse
scene Waiting for the Ghoul
#= Ghoul met=false
scene "The Net Loft" ghoul
edith fear 3 3
#= Ghoul met=true at="The Net Loft"
#= Edith last_roll.target=Ghoul

## the only clock needs no name
npc Odo
odo clock Purge
clock +1
#+ Purge is at 1/6
clock Flood
#! clock +1
