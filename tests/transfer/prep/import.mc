# Prep from files. Paths are from the samples folder.

## a spreadsheet of people, twice
import people.csv
import people.csv
#= "Old Tam" at="Toll Bridge" met=false
#= "Ilse Varr, the Younger" armor=1 harm=2
#= "Zoë Marsh" armor=0

## as a spreadsheet saves it, under a title
import people-spreadsheet.csv
#= "Old Tam" at="Toll Bridge"
#= "Zoë Marsh" armor=2

## a front in Markdown
import front.md
#= "Oss the Steward" front="The Salt War" clocks.Countdown=6
#= "Mother Gall" front="The Salt War"
#= "Toll Bridge" name="Toll Bridge"
#= "Wet ledger" revealed=false

## a folder with a note for each
import vault
#= "Brother Anselm" armor=1
#lacks "Drowned Chapel" wounds
