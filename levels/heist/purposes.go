package heist

import (
	"image"
	"slices"
)

// purpose is what a room is for.
type purpose struct {
	name, floor string
	arrange     arrangement
	hideouts    []string
	hangings    []string
	axial       bool                    // it is laid out about a line from its south door to its north wall
	restful     bool                    // a man might doze here
	unfit       func(*site, *room) bool // says where it would be out of place; it may be nil
}

func indoor(name, floor string, hideouts, hangings []string, steps ...arrangement) *purpose {
	return &purpose{name: name, floor: floor, hideouts: hideouts, hangings: hangings, arrange: together(steps...)}
}

func yard(name, floor string, hideouts []string, steps ...arrangement) *purpose {
	return indoor(name, floor, hideouts, nil, steps...)
}

func axial(p *purpose) *purpose {
	p.axial = true
	return p
}

func restful(p *purpose) *purpose {
	p.restful = true
	return p
}

// snug keeps a purpose from the large rooms, in which it would look bare.
func snug(p *purpose) *purpose {
	p.unfit = func(_ *site, r *room) bool { return area(r.rect) > 180 }
	return p
}

func seaside(p *purpose) *purpose {
	p.unfit = func(s *site, r *room) bool { return !s.onShore(r) }
	return p
}

// outbuilding keeps a purpose to the rooms that open on a yard.
func outbuilding(p *purpose) *purpose {
	p.unfit = func(_ *site, r *room) bool { return !r.adjoins(func(next *room) bool { return next.outdoors }) }
	return p
}

func of(kinds ...string) []string { return kinds }

var (
	closets = of("wardrobe", "chest")
	vessels = of("urn", "chest")
	stores  = of("barrel", "crate", "cask")
	graves  = of("coffin", "urn")
	shrubs  = of("bush")
)

// Rooms that are lived in, and lit.
var (
	greatHall = axial(indoor("great hall", "marble", vessels, of("banner", "window"),
		chamfer, head("throne", 1, 1, "", "armour"), aisle, colonnade("pillar", 2), quartet("brazier", 2, 1), lining(south, "bench", 3, 1, 5), corners("statue")))
	chapel = axial(indoor("chapel", "marble", of("urn"), of("window"),
		chamfer, head("altar", 3, 1, "candles", "", "statue"), aisle, pews, colonnade("pillar", 1), corners("urn")))
	ballroom = indoor("ballroom", "marble", vessels, of("mirror", "window", "portrait"),
		chamfer, covering("mosaic", 5, 5), quartet("pillar", 4, 2), head("divan", 3, 1, "candles", "", "vase"), corners("palm"), against(1, "harp", 1), lining(south, "divan", 3, 1, 4))
	diningHall = snug(indoor("dining hall", "planks", closets, of("shield", "banner"),
		head("hearth", 3, 1, "", "armour"), covering("rug", 11, 5), board, against(2, "shelf", 2), corners("candles"), heaps(40, "cask", "barrel")))
	trophyHall = snug(indoor("trophy hall", "planks", closets, of("antlers", "shield"),
		head("hearth", 3, 1, "logs"), covering("pelt", 2, 2), quartet("pillar", 3, 2), against(2, "divan", 3), against(2, "armour", 1), against(1, "rack", 2)))
	library = indoor("library", "planks", closets, of("window"),
		lining(north, "bookcase", 3, 1, 1), ranks("bookcase", 3, 1, image.Pt(2, 2)), against(2, "desk", 2), against(2, "candles", 1), litter(40, "papers", 1, 1))
	gallery = indoor("gallery", "marble", vessels, of("portrait", "mirror"),
		chamfer, covering("rug", 9, 3), island("divan", 3, 1, ""), colonnade("statue", 2), lining(north, "vase", 1, 1, 4), corners("palm"))
	guardroom = snug(restful(indoor("guardroom", "flagstone", of("barrel", "chest"), of("shield", "banner"),
		head("rack", 3, 1, "", "armour"), covering("straw", 7, 4), island("table", 3, 2, "brazier"), against(2, "bench", 3), against(2, "dummy", 1), heaps(24, "barrel", "crate"))))
	kitchen = snug(indoor("kitchen", "flagstone", of("barrel", "cask"), of("pans"),
		tiledFloor, head("hearth", 3, 1, "cauldron"), island("table", 5, 2, ""), lining(north, "shelf", 2, 1, 1), against(1, "logs", 2), heaps(14, "sacks", "barrel", "urn")))
	taproom = restful(indoor("taproom", "planks", of("cask", "barrel"), of("wheel", "nets"),
		head("hearth", 3, 1, "logs"), lining(north, "cask", 2, 1, 1), ranks("table", 2, 1, image.Pt(2, 2)), against(2, "bench", 3), heaps(30, "barrel")))
	countingRoom = indoor("counting room", "planks", closets, of("window", "wheel"),
		lining(north, "shelf", 2, 1, 2), covering("rug", 5, 3), ranks("desk", 2, 1, image.Pt(3, 2)), against(2, "candles", 1), heaps(24, "chest", "sacks"), litter(25, "papers", 1, 1))
	orangery = indoor("orangery", "marble", of("urn", "bush"), of("window"),
		covering("mosaic", 5, 5), island("fountain", 3, 2, ""), colonnade("palm", 2), lining(north, "topiary", 1, 1, 3), against(2, "bench", 3), corners("vase"))
	bathhouse = snug(indoor("bathhouse", "marble", of("urn"), of("mirror"),
		chamfer, bath, head("statue", 1, 1, "", "candles"), against(2, "divan", 2), corners("palm"), against(2, "vase", 1)))
	hallOfTombs = axial(indoor("hall of tombs", "flagstone", graves, of("banner", "cobweb"),
		chamfer, head("statue", 1, 1, "candles"), aisle, ranks("tomb", 1, 2, image.Pt(2, 2)), lining(north, "coffin", 1, 1, 2), corners("urn"), litter(60, "bones", 1, 1)))
)

// Rooms that are kept locked.
var (
	bedchamber = snug(restful(indoor("bedchamber", "planks", closets, of("portrait", "mirror"),
		head("bed", 3, 3, "candles", "", "wardrobe"), covering("rug", 7, 3), against(1, "divan", 3), against(1, "desk", 2), against(1, "harp", 1), corners("vase"), apiece(1, "table", 2, 1))))
	study = snug(indoor("study", "planks", closets, of("portrait", "window"),
		head("hearth", 3, 1), lining(north, "bookcase", 2, 1, 0), covering("rug", 7, 5), island("desk", 3, 1, "candles"), against(2, "bookcase", 3), against(1, "divan", 2), against(1, "armour", 1), litter(50, "papers", 1, 1)))
	armoury = indoor("armoury", "flagstone", of("chest", "crate"), of("shield"),
		lining(north, "rack", 2, 1, 1), ranks("rack", 2, 1, image.Pt(3, 2)), lining(west, "armour", 1, 1, 2), lining(east, "armour", 1, 1, 2), against(2, "dummy", 1), heaps(30, "crate", "barrel"))
	vestry = snug(restful(indoor("vestry", "planks", closets, of("window", "banner"),
		head("altar", 3, 1, "candles"), lining(north, "wardrobe", 2, 1, 1), covering("rug", 7, 3), island("table", 3, 1, ""), against(2, "bookcase", 2), against(1, "bench", 3), heaps(30, "urn", "chest"))))
)

// Rooms behind the scenes, which are left dark.
var (
	storeroom = indoor("storeroom", "dirt", stores, of("cobweb"),
		elbow, stacks(45, "crate", "sacks", "barrel"), against(2, "shelf", 2), heaps(11, "barrel", "sacks", "crate"), litter(70, "straw", 2, 2))
	cellar = indoor("wine cellar", "flagstone", of("cask", "barrel"), of("cobweb", "grate"),
		lining(north, "cask", 3, 1, 1), either(ranks("cask", 3, 1, image.Pt(2, 2)), piers("barrel", "cask")), heaps(16, "barrel", "urn"), litter(80, "toadstools", 1, 1))
	barracks = snug(restful(indoor("barracks", "planks", of("chest", "wardrobe"), of("window", "shield"),
		lining(north, "bed", 1, 2, 1), covering("rug", 9, 3), island("table", 3, 1, ""), either(lining(south, "bed", 1, 2, 2), against(2, "bench", 3)), against(2, "rack", 1), against(2, "chest", 1), against(1, "armour", 1))))
	stable = outbuilding(restful(indoor("stable", "dirt", of("hay"), of("wheel"),
		lining(north, "trough", 2, 1, 2), apiece(1, "cart", 2, 1), stacks(70, "hay", "sacks"), heaps(16, "hay", "hay", "sacks"), litter(35, "straw", 3, 2))))
	warehouse = indoor("warehouse", "planks", stores, of("nets", "wheel"),
		either(elbow, nothing), stacks(32, "crate", "barrel", "sacks"), heaps(12, "crate", "barrel", "pots", "sacks"), litter(60, "rope", 1, 1))
	netLoft = outbuilding(restful(indoor("net loft", "planks", stores, of("nets"),
		island("boat", 5, 1, ""), ranks("fish", 2, 1, image.Pt(3, 3)), lining(north, "fish", 2, 1, 2), against(1, "anchor", 1), heaps(14, "pots", "barrel"), litter(35, "rope", 1, 1))))
	pottingShed = outbuilding(restful(indoor("potting shed", "dirt", of("barrel", "hay"), of("wheel", "window"),
		elbow, lining(north, "shelf", 2, 1, 2), island("table", 3, 1, "urn"), apiece(1, "cart", 2, 1), heaps(12, "urn", "sacks", "bush"), litter(50, "straw", 2, 2))))
	woodshed = outbuilding(indoor("wood store", "dirt", of("barrel", "crate"), of("antlers"),
		elbow, lining(north, "logs", 3, 1, 1), stacks(50, "logs", "crate"), apiece(1, "sledge", 2, 1), heaps(20, "logs", "sacks"), litter(60, "straw", 2, 2)))
	catacomb = indoor("catacomb", "dirt", graves, of("cobweb"),
		piers("skulls", "coffin", "urn"), lining(north, "coffin", 1, 1, 3), heaps(18, "skulls", "urn"), litter(30, "bones", 1, 1), litter(70, "toadstools", 1, 1))
	ossuary = indoor("ossuary", "flagstone", graves, of("cobweb", "grate"),
		chamfer, lining(north, "skulls", 3, 1, 1), island("tomb", 3, 1, ""), colonnade("pillar", 2), lining(south, "skulls", 2, 1, 3), litter(22, "bones", 1, 1))
	cistern = snug(indoor("cistern", "flagstone", of("barrel", "urn"), of("grate"),
		bath, heaps(18, "urn", "barrel"), litter(40, "toadstools", 1, 1)))
)

// Corridors.
var (
	longGallery = indoor("long gallery", "marble", vessels, of("portrait", "mirror"), runner("carpet"), niches("statue", "vase"))
	passage     = indoor("passage", "flagstone", of("barrel", "chest"), of("banner", "shield"), niches("pillar", "armour"))
	landing     = indoor("landing", "planks", closets, of("window", "antlers"), runner("rug"), against(2, "shelf", 1), against(2, "bench", 2), against(2, "barrel", 1))
	ambulatory  = indoor("ambulatory", "flagstone", graves, of("cobweb", "grate"), niches("pillar", "skulls"), litter(30, "bones", 1, 1))
)

// Vaults. The loot stands in the middle.
var (
	treasury = axial(indoor("treasury", "marble", of("chest"), of("banner"),
		chamfer, head("armour", 1, 1, "treasure", "treasure", "chest"), covering("rug", 7, 5), quartet("pillar", 4, 2), quartet("brazier", 2, 2), heaps(14, "treasure", "treasure", "chest")))
	strongroom = axial(indoor("strongroom", "marble", of("chest", "crate"), of("window"),
		head("desk", 3, 1, "candles", "", "shelf", "shelf"), covering("rug", 5, 5), quartet("pillar", 3, 2), heaps(11, "chest", "treasure", "crate")))
	sanctum = axial(indoor("sanctum", "marble", of("urn", "coffin"), of("window", "banner"),
		chamfer, head("altar", 3, 1, "candles", "", "statue"), aisle, colonnade("pillar", 2), quartet("brazier", 2, 1), lining(south, "tomb", 2, 1, 5), corners("treasure")))
	glasshouse = axial(indoor("glasshouse", "marble", of("urn", "bush"), of("window"),
		chamfer, covering("mosaic", 5, 5), quartet("palm", 4, 2), head("fountain", 3, 2, "", "topiary"), quartet("brazier", 2, 2), against(2, "bench", 2), corners("vase")))
)

// Yards.
var (
	courtyard = yard("courtyard", "flagstone", of("barrel", "crate"),
		plaza("well", 3, 2), paths, covering("mosaic", 5, 5), quartet("brazier", 3, 2), gateposts("pillar"), apiece(1, "cart", 2, 1), against(2, "bench", 3), heaps(16, "crate", "barrel", "sacks"))
	market = yard("market", "flagstone", stores,
		paths, lining(north, "stall", 3, 1, 2), apiece(3, "stall", 3, 1), apiece(1, "cart", 2, 1), heaps(14, "sacks", "crate", "barrel"), litter(60, "straw", 2, 1))
	drillYard = yard("drill yard", "dirt", of("hay", "barrel"),
		paths, plot("gravel", "dummy"), against(2, "rack", 2), apiece(1, "brazier", 1, 1), stacks(90, "hay"), heaps(20, "hay", "barrel"), litter(60, "straw", 3, 2))
	cartYard = yard("cart yard", "dirt", of("hay", "crate"),
		paths, apiece(2, "cart", 2, 1), stacks(70, "crate", "sacks"), against(1, "trough", 2), heaps(15, "hay", "logs", "barrel"), litter(50, "straw", 3, 2))
	quay = seaside(yard("quay", "flagstone", stores,
		paths, stacks(45, "crate", "barrel", "pots"), apiece(1, "crane", 1, 1), apiece(2, "fish", 2, 1), apiece(1, "anchor", 1, 1), heaps(20, "pots", "barrel"), litter(45, "rope", 1, 1)))
	boatyard = seaside(yard("boatyard", "dirt", stores,
		paths, apiece(2, "boat", 5, 1), apiece(1, "boat", 1, 3), against(2, "logs", 3), stacks(100, "crate", "barrel"), heaps(22, "barrel", "pots"), litter(50, "rope", 1, 1)))
	orchard = yard("orchard", "grass", shrubs,
		ragged, paths, ranks("tree", 1, 1, image.Pt(2, 2)), apiece(1, "cart", 2, 1), heaps(30, "bush", "barrel"), borders("flowers"))
	waterGarden = yard("water garden", "grass", shrubs,
		ragged, paths, pond, against(1, "bench", 3), apiece(1, "statue", 1, 1), grove(24, "tree", "bush", "bush"), borders("flowers"))
	knotGarden = yard("knot garden", "grass", shrubs,
		either(plaza("fountain", 3, 2), plaza("sundial", 1, 1), plaza("statue", 1, 1)), paths, parterre, gateposts("topiary"), corners("tree"), against(2, "bench", 3), grove(60, "topiary", "bush"), borders("flowers"))
	forecourt = yard("forecourt", "grass", of("bush", "urn"),
		plaza("fountain", 3, 2), paths, gateposts("statue"), parterre, quartet("brazier", 3, 3), corners("palm"), lining(north, "topiary", 1, 1, 3), lining(south, "topiary", 1, 1, 3), borders("flowers"))
	copse = yard("copse", "grass", shrubs,
		ragged, paths, grove(11, "tree", "tree", "bush", "bush", "boulder"), litter(50, "toadstools", 1, 1), litter(40, "flowers", 1, 1))
	graveyard = yard("graveyard", "grass", of("bush", "tomb"),
		ragged, paths, plot("grass", "gravestone"), apiece(2, "tomb", 1, 2), plot("grass", "gravestone", "gravestone", "urn"), apiece(1, "statue", 1, 1), grove(35, "tree", "bush", "gravestone"), litter(50, "toadstools", 1, 1))
	cloister = yard("cloister", "grass", of("urn", "bush"),
		either(plaza("well", 3, 2), plaza("statue", 1, 1)), paths, lining(north, "pillar", 1, 1, 2), colonnade("pillar", 1), against(2, "bench", 3), grove(50, "bush", "tree"), borders("flowers"))
	pinewood = yard("pinewood", "grass", shrubs,
		ragged, paths, grove(10, "pine", "pine", "pine", "boulder", "bush"))
	tarn = yard("tarn", "grass", shrubs,
		ragged, paths, pond, grove(16, "pine", "pine", "boulder", "bush"))
	woodyard = yard("woodyard", "grass", of("barrel", "crate"),
		ragged, paths, plot("dirt", "logs", "logs", "crate"), apiece(2, "sledge", 2, 1), apiece(1, "brazier", 1, 1), against(2, "logs", 3), grove(28, "pine", "boulder"))
)

// assignPurposes deals them out from the theme's, so that none comes twice before the rest of its sort have come once.
func (s *site) assignPurposes() {
	var dealt []*purpose
	for _, r := range s.rooms {
		t := s.theme
		choices := slices.Concat(t.dark, t.lived) // some fine rooms are shut up for the night
		switch {
		case r == s.vault:
			choices = []*purpose{t.vault}
		case r == s.start:
			choices = t.approaches
		case r.outdoors:
			choices = t.yards
		case r.corridor:
			choices = t.corridors
		case r.ward > 0:
			choices = t.private
		case r.lit:
			choices = t.lived
		}
		r.purpose, _ = best(choices, func(p *purpose) int {
			score := s.Below(10) - 20*len(those(dealt, func(other *purpose) bool { return other == p }))
			if r.adjoins(func(next *room) bool { return next.purpose == p }) || p.axial && (r.Dx() < 13 || r.Dy() < 9) {
				score -= 30
			}
			if p.unfit != nil && p.unfit(s, r) {
				score -= 70
			}
			if !r.lit && slices.Contains(t.dark, p) {
				score += 12
			}
			return score
		})
		dealt = append(dealt, r.purpose)
	}
	for _, r := range s.rooms {
		twins := those(s.rooms, func(other *room) bool { return other.purpose == r.purpose })
		if r.name = r.purpose.name; len(twins) > 1 {
			twin := twins[(slices.Index(twins, r)+1)%len(twins)]
			r.name = bearing(middle(twin.rect), middle(r.rect)) + " " + r.name
		}
	}
}
