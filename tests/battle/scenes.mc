# A battle belongs to its scene.

## cutting away leaves a battle, another scene has its own, and cutting back brings it up
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
npc Grease
session start
scene at=Gate with=marca,karrak
battle field marca vs karrak
scene at=Well with=ama,grease
show battle
#+ There is no battle
#= Marca side=1 scene=Gate
battle grease vs ama
#+ A battle begins, no further apart than range
#= Grease side=1
show battle
#- Karrak
scene gate
show battle
#+ no further apart than field
#- Grease
battle end
#= Marca side=null
#= Ama side=2 'facing=["Grease"]'
#! battle end

## a PC who fights while the table is elsewhere fights in their own scene
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
npc Karrak
npc Grease
npc Dog
scene at=Well with=ama,grease,dog
scene at=Gate with=marca,karrak
battle marca karrak
ama seize grease 8
pick 3 4
ok
#= Grease wounds=1 scene=Well side=2
dog hit grease
ok
#= Dog scene=Well side=3
ama ffa 6
pick act
ok
#= Dog wounds=2
#= Karrak wounds=0
#= Marca wounds=0

## whoever goes to another scene leaves the battle, and whoever joins it comes to its scene
pc Marca sword-master stats=1
pc Burke mystic stats=1
pc Ama bonepicker stats=1
npc Karrak
scene at=Well with=ama
scene at=Gate with=marca,burke,karrak
battle everyone
#= Ama side=null
burke at well
#= Burke side=null scene=Well
ama join
#= Ama side=1 scene=Gate

## a battle that the whole party leaves for a new scene is over
pc Marca sword-master stats=1
npc Karrak
session start
scene at=Gate with=karrak
marca seize karrak 8
pick 3 4
ok
scene at=Inn
#+ The battle ends. 
#+ Karrak suffered 1 harm
#= Marca side=null
#= Karrak side=null scene=null
#hidden not over yet

## a battle before any scene is left behind as well, and its harm waits to be asked for
pc Marca sword-master stats=1
npc Karrak
npc Tolle
battle marca karrak tolle
marca ffa 6
pick act
scene at=Inn
#+ still open
#! ok
marca ok
#= Marca wounds=2 side=null
#= Karrak wounds=2 scene=null

## closing a session suspends a battle, and resuming its scene brings it back with its open exchange
pc Marca sword-master stats=1
npc Karrak
session start
scene at=Gate with=karrak
marca seize karrak 8
session close
#sees not over yet
#= Marca side=null
session start
#! pick 3 4
resume
#= Marca side=1 'facing=["Karrak"]'
pick 3 4
ok
#= Karrak wounds=1

## fighting on resumes a suspended battle
pc Marca sword-master stats=1
npc Karrak
session start
scene at=Gate with=karrak
battle karrak vs marca
session close
session start
marca hit karrak
#= Marca side=2 scene=Gate

## a suspended battle ends with its scene, or by itself
pc Marca sword-master stats=1
npc Karrak
session start
scene at=Gate with=karrak
battle marca karrak
session close
battle end
session start
resume
#= Marca side=null scene=Gate
battle marca karrak
session close
session start
scene at=Inn
#+ The battle ends
#! resume

## whoever flees leaves the scene, and is not brought back in with everyone
pc Marca sword-master stats=1
npc Karrak
scene at=Gate with=karrak
battle marca v karrak
#= Karrak side=2
karrak flees
battle everyone
#= Karrak side=null scene=null

## joining someone who is elsewhere goes to their scene
pc Marca sword-master stats=1
pc Ama bonepicker stats=1
pc Burke wolfshead stats=1
npc Karrak
scene at=Well ama
scene at=Gate marca burke karrak
battle marca burke karrak
burke joins ama
#= Burke scene=Well side=null
#= Marca scene=Gate side=1
karrak rejoin ama
#= Karrak scene=Well

## a blow that lands after a death does not have the dead told as wounded
pc Marca sword-master stats=1
npc Karrak harm=2
session start
marca seize karrak 8
pick 1 3
karrak dies
ok
battle end
#sees Karrak dead
#hidden Karrak gravely wounded
