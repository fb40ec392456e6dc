# A split party: several scenes, cutting between them, and what a session's close does to them.

## the party splits, and the MC cuts back
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Tolle
npc Grease
place Gate
place Well
session start
scene gate marca tolle
#= Ama scene=null
scene well ama grease
scene gate
#= Marca scene=Gate
#= Tolle scene=Gate
#= Ama scene=Well
#= Grease scene=Well
show scene
#+ Ama (Well) waiting longest
#- Grease
meanwhile at the well
show scene
#+ Marca (Gate) waiting longest
#+ Grease
back to the gate
#+ Back to the scene: Gate, with Marca and Tolle
meanwhile
#+ Back to the scene: Well
back to tolle
#+ Back to the scene: Gate
scene ama
#+ Back to the scene: Well

## those who are not named stay where they were, with the people there
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Dust nightshade stats=1
npc Tolle
scene at=Gate tolle
scene The Well, Ama and Dust
#= Marca scene=Gate
#= Tolle scene=Gate
#= Ama scene="The Well" at="The Well"
#= Dust scene="The Well"
scene gate dust
#= Dust scene=Gate
#= Tolle scene=Gate
#= Ama scene="The Well"
scene Great Hall with everyone
#= Ama scene="Great Hall"
#= Marca scene="Great Hall"
#= Tolle scene=null
#! meanwhile

## a place takes the whole party, and a mere title only those who are here
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
scene at=Gate marca
scene at=Well ama
scene an hour later
#= Ama scene="an hour later"
#= Marca scene=Gate
scene at=Hall
#= Ama scene=Hall
#= Marca scene=Hall

## going back to where some PCs are recorded to be leaves the others where they are
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Dust nightshade stats=1
place Ford
place Mill
marca at ford
ama at ford
scene mill dust
back to the ford
#+ A new scene: Ford, with Marca and Ama
#= Dust scene=Mill
undo
scene ford
#= Marca scene=Ford
#= Dust scene=Mill
undo 2
dust at mill
back to the ford
#= Dust scene=null at=Mill

## a scene that brings the party together says whom it moves
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
scene at=Gate marca
scene at=Well ama
scene at=Hall
#+ A new scene: Hall, with Marca and Ama
scene at=Yard
#- Marca

## someone who is fighting elsewhere is not taken along unasked
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Tolle
scene at=Gate marca tolle
battle marca tolle
scene at=Well ama
scene at=Hall
#= Marca scene=Gate
#= Ama scene=Hall

## meanwhile is about the PCs who are not here
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
place Well
place Mill
scene at=Gate marca
meanwhile at the well
#= Marca scene=Gate
#= Ama scene=Well
meanwhile at the mill
#= Marca scene=Mill
#= Ama scene=Well
#! meanwhile at the docks

## a PC leaves, goes somewhere, and comes back
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Hob
place Well
scene at=Gate
ama exits
#= Ama scene=null
#= Marca scene=Gate
#! ama exits
ama person hob 8
#= Hob met=true scene=null
ama enters
#= Ama scene=Gate
ama at well
#= Ama scene=Well
#= Marca scene=Gate
meanwhile at the well
marca enters
#= Marca scene=Well
#! meanwhile

## whoever a PC deals with joins that PC's scene, and a PC in none joins theirs
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Dust nightshade stats=1
npc Tolle
npc Grease
scene at=Well ama
scene at=Gate marca tolle
ama person grease 8
#= Grease scene=Well at=Well
dust person tolle 8
#= Dust scene=Gate

## a newcomer is with a party that is together, and an absent PC is in no scene
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
ama absent
scene at=Gate
pc Dust nightshade stats=1
#= Dust scene=Gate
#= Ama scene=null
ama present
#= Ama scene=Gate

## clues and pins wait with their scene
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Lurker
clue Ashes at=Gate
clue Rope at=Well
scene gate marca
lurker pin
scene well ama
show scene
#+ Rope
#- Ashes
#- Lurker
back to the gate
show scene
#+ Ashes
#+ Lurker
#- Rope

## a session's close suspends its scenes, and the next resumes them
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Tolle
session start
scene at=Gate marca tolle
scene at=Well ama
session close
#= Tolle scene=null
#= Ama scene=null
tolle harm 1 by ama
#= Tolle scene=null at=Gate
session start
show waiting
#+ Ama (Well); Marca (Gate)
resume
#= Tolle scene=Gate
#= Ama scene=Well
#! resume
undo
scene gate
#= Tolle scene=Gate
#= Ama scene=null
meanwhile
#= Ama scene=Well
undo 2
resume no
scene gate
#= Tolle scene=null
#= Ama scene=Gate

## last session's place, with other people at it, is a new scene
pc Ama bonepicker stats=1
npc Oss
npc Hob
session start
scene at=Mill oss
session close
session start
scene mill hob
#= Oss scene=null
#= Hob scene=Mill
#! resume

## a place is found by part of its name
pc Ama bonepicker stats=1
place "Mrs Gale's Boarding House"
place "North Gate"
place "Salt Gate"
scene boarding house
#= Ama scene="Mrs Gale's Boarding House"
#! scene gate
scene salt
scene Boarding House ama
#= Ama scene="Mrs Gale's Boarding House"
scene salt
scene supper at the boarding house
#= Ama scene="Mrs Gale's Boarding House"

## people are never part of a new place's name
pc Ama bonepicker stats=1
pc Dust nightshade stats=1
npc Pell
scene Old Mill Ama and Dust
#= Dust scene="Old Mill"
scene The Ford, Pell
#= Pell scene="The Ford"
scene Low Road Ama
#= Ama scene="Low Road"
#= Dust scene="The Ford"
scene Weir: Dust, Pell
#= Pell scene=Weir
scene the cellar, Ama and Dust
#= Dust scene="The cellar"

## a payment reaches someone at another place, and brings in only someone who could be here
pc Ama bonepicker stats=1
npc Sarl
npc Oss
session start
scene at=Marsh sarl
reveal oss
scene at=Well
ama pay sarl 1
#- joins
#= Sarl at="Marsh"
ama pay oss 1
#+ Oss joins the scene

#game mythos-world

## each scene has its own danger, and a fear is resisted until its PC moves on
pc Edith librarian mgt=0 spd=1 wil=2 int=2 emp=-1 wealth=2
pc Tom boxer mgt=2 spd=1 wil=0 int=0 emp=0 wealth=1
npc Ghoul fear=serious
scene at=Crypt ghoul
danger +2
edith fear 3 3
pick resource
#= Edith resists.Ghoul=encounter
scene the stairs with tom
#= Edith resists.Ghoul=encounter scene=Crypt
#= Tom scene="The stairs"
danger +1
#+ Danger is now 1
back to the crypt
danger +1
#+ Danger is now 3
back to the stairs
edith enters
#lacks Edith resists.Ghoul
#= Ghoul scene=null
