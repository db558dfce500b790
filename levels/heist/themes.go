package heist

// theme is a sort of place. Its name is that of the art that draws it.
type theme struct {
	name, treasure        string
	firstNames, lastNames []string
	places                [3]string // what one of each size is called

	approaches, yards, corridors, lived, private, dark []*purpose
	vault                                              *purpose

	path          string   // the floor of one
	facade        []string // what hangs on the house's outer walls
	weathered     bool     // rain or snow falls on every floor but planks and marble, so its rooms have no other
	shore         int      // the chance of water along the front, in percent
	openGrounds   int      // the chance that two yards have no wall between them
	roomsToACourt int      // there is one yard within the house for so many rooms
	outdoorWatch  []string // the kinds who walk the grounds
}

func some(purposes ...*purpose) []*purpose { return purposes }

var themes = [...]theme{{
	name: "keep", treasure: "crown", places: [...]string{Small: "Tower", Medium: "Keep", Large: "Castle"},
	firstNames: of("Raven", "Grey", "Black", "Stone", "Wolf", "High", "Thorn", "Iron"), lastNames: of("moor", "gate", "crag", "hold", "march", "fell"),
	approaches: some(copse, orchard, waterGarden), yards: some(courtyard, drillYard, market, cartYard, knotGarden), corridors: some(passage),
	lived: some(greatHall, diningHall, guardroom, kitchen, chapel, library), private: some(armoury, bedchamber, study, library, chapel),
	dark: some(storeroom, cellar, barracks, stable, cistern), vault: treasury,
	path: "gravel", facade: of("banner", "window"), shore: 30, openGrounds: 35, roomsToACourt: 11, outdoorWatch: of("swordsman", "archer", "archer", "hound"),
}, {
	name: "harbour", treasure: "pearl", places: [...]string{Small: "Landing", Medium: "Wharf", Large: "Docks"},
	firstNames: of("Salt", "Gull", "Eel", "Tar", "Herring", "Oyster", "Wrack", "Ebb"), lastNames: of("mouth", "haven", "wick", "pool", "hithe", "strand"),
	approaches: some(boatyard, copse), yards: some(quay, market, boatyard, cartYard, courtyard), corridors: some(landing, passage),
	lived: some(taproom, countingRoom, guardroom, kitchen, diningHall, chapel, library), private: some(study, bedchamber, countingRoom, armoury),
	dark: some(warehouse, netLoft, storeroom, cellar, barracks), vault: strongroom,
	path: "gravel", facade: of("window", "nets"), weathered: true, shore: 100, openGrounds: 85, roomsToACourt: 9, outdoorWatch: of("swordsman", "archer", "swordsman", "hound"),
}, {
	name: "garden", treasure: "orchid", places: [...]string{Small: "Cottage", Medium: "Gardens", Large: "Park"},
	firstNames: of("Rose", "Willow", "Fern", "Lark", "Briar", "Honey", "Elder", "Moth"), lastNames: of("mead", "bank", "croft", "dene", "leigh", "combe"),
	approaches: some(copse, orchard), yards: some(knotGarden, waterGarden, orchard, forecourt, cloister), corridors: some(longGallery, landing),
	lived: some(orangery, gallery, kitchen, library, diningHall, bathhouse), private: some(study, bedchamber, library, bathhouse),
	dark: some(pottingShed, stable, storeroom, cellar), vault: glasshouse,
	path: "gravel", facade: of("window"), shore: 30, openGrounds: 65, roomsToACourt: 5, outdoorWatch: of("swordsman", "archer", "swordsman", "hound"),
}, {
	name: "crypt", treasure: "chalice", places: [...]string{Small: "Crypt", Medium: "Priory", Large: "Abbey"},
	firstNames: of("Yew", "Ash", "Candle", "Bone", "Owl", "Cold", "Hollow", "Rook"), lastNames: of("minster", "barrow", "well", "grave", "cross", "mere"),
	approaches: some(graveyard), yards: some(graveyard, cloister, copse, waterGarden), corridors: some(ambulatory),
	lived: some(chapel, hallOfTombs, library, guardroom, diningHall, kitchen), private: some(vestry, hallOfTombs, study, ossuary),
	dark: some(catacomb, ossuary, cistern, cellar), vault: sanctum,
	path: "dirt", facade: of("window", "cobweb"), shore: 0, openGrounds: 50, roomsToACourt: 16, outdoorWatch: of("swordsman", "archer", "swordsman", "hound"),
}, {
	name: "snow", treasure: "sapphire", places: [...]string{Small: "Cabin", Medium: "Lodge", Large: "Hall"},
	firstNames: of("Frost", "Elk", "Winter", "Pine", "Bear", "Rime", "White", "North"), lastNames: of("holm", "ridge", "garth", "tarn", "dale", "pass"),
	approaches: some(pinewood), yards: some(woodyard, tarn, pinewood, drillYard), corridors: some(landing),
	lived: some(trophyHall, diningHall, taproom, library, countingRoom, kitchen), private: some(bedchamber, study, trophyHall, library),
	dark: some(woodshed, barracks, warehouse, stable), vault: strongroom,
	path: "gravel", facade: of("window", "antlers"), weathered: true, shore: 35, openGrounds: 100, roomsToACourt: 8, outdoorWatch: of("hound", "archer", "swordsman"),
}, {
	name: "palace", treasure: "sceptre", places: [...]string{Small: "Pavilion", Medium: "Court", Large: "Palace"},
	firstNames: of("Belle", "Mont", "Fair", "Clair", "Beau", "Gold", "Swan", "Amber"), lastNames: of("rose", "vue", "mont", "lieu", "fontaine", "val"),
	approaches: some(waterGarden, orchard), yards: some(forecourt, knotGarden, cartYard, waterGarden), corridors: some(longGallery),
	lived: some(greatHall, ballroom, gallery, diningHall, library, orangery, kitchen), private: some(bedchamber, study, bathhouse, chapel, gallery),
	dark: some(cellar, barracks, storeroom, armoury, stable), vault: treasury,
	path: "gravel", facade: of("window", "banner"), shore: 15, openGrounds: 55, roomsToACourt: 12, outdoorWatch: of("swordsman", "archer", "archer", "hound"),
}}
