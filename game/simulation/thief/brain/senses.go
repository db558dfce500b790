package brain

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Facts are what his tree decides on.
type Facts struct {
	Errand  blackboard.Entry[Purpose]
	AtHand  blackboard.Entry[bool]         // what his errand needs done can be done now
	Nearest blackboard.Entry[world.BodyID] // the guard within three tiles, or 0
	Alert   blackboard.Entry[world.BodyID] // the nearest in sight who is alarmed, or 0
	Hunted  blackboard.Entry[bool]         // a guard knows where he is
	Marked  blackboard.Entry[bool]         // he stands where a blow or a shot is about to land
	Stuck   blackboard.Entry[bool]         // he has got nowhere for some seconds
}

func (t *Thief) careful() bool { return t.Identity.Kind == Rival || t.Identity.Kind == Solver }

func (t *Thief) sense() {
	t.learnMap()
	if v := t.view; v.Glance.Tick != t.Glanced || v.Tick == 0 {
		t.Glanced = v.Glance.Tick
		t.remember(&v.Glance)
	}
	if t.careful() {
		t.learn()
		t.notePatience()
	}
	if t.careful() && !t.Whims.Dread.IsZero() {
		t.shun(t.Whims.Dread, 80)
		t.Whims.Dread = geom.Vec{}
	}
	if t.keepErrand(); t.careful() {
		t.balk()
	}

	const near, throw = 3 * geom.Tile, 8 * geom.Tile
	facts := t.Board.Edit()
	note(t, &facts.Errand, "errand", t.Errand.Purpose, "he chose what to do next")
	note(t, &facts.AtHand, "at_hand", t.wantsToUse(), "what is within his reach changed")
	note(t, &facts.Nearest, "nearest", t.nearestID(near, Calm), "he saw who is nearest")
	note(t, &facts.Alert, "alert", t.nearestID(throw, Searching), "he saw who is alarmed")
	note(t, &facts.Hunted, "hunted", t.hunter() != nil, "he saw whether anyone is after him")
	note(t, &facts.Marked, "marked", t.mark() != nil, "he saw where a blow will land")
	note(t, &facts.Stuck, "stuck", t.Impatience > t.Whims.Patience, "he judged his progress")
}

func note[T comparable](t *Thief, fact *blackboard.Entry[T], name string, value T, why string) {
	if fact.Value != value {
		t.Perceive(why)
		fact.Write(name, value, t.Stamp("sight"))
	}
}

// learnMap starts afresh on a map that is new to him, or has been edited.
func (t *Thief) learnMap() {
	v, s := t.view, t.scratch
	if s.fixtures.of != v.Map {
		s.fixtures = newFixtures(v.Map)
	}
	t.ground().forgetLight()
	tiles := len(v.Map.Tiles)
	if t.Edits != v.Edits || t.Survey.Chart.Width != v.Map.Width || len(t.Survey.Chart.Tolls) != tiles || t.careful() && !t.Lore.fits(tiles) {
		if t.Edits, t.Errand, t.Course, t.Tracks, t.Glanced = v.Edits, (Errand{}), (Course{}), nil, -1; t.careful() {
			t.Lore = newLore(tiles)
		}
	}
}

// nearest returns the nearest guard on screen and on his feet who is within some distance, with no wall between, and at least so roused.
func (t *Thief) nearest(within geom.Length, temper Temper) (found *Track) {
	me := t.view.Self.Pos
	for i := range t.Tracks {
		tr := &t.Tracks[i]
		if tr.Seen == t.Glanced && !tr.Fallen && tr.Temper >= temper && tr.Pos().Within(me, within) && t.view.Terrain.InSight(me, tr.Pos()) {
			found, within = tr, tr.Pos().Dist(me)
		}
	}
	return found
}

func (t *Thief) nearestID(within geom.Length, temper Temper) world.BodyID {
	if tr := t.nearest(within, temper); tr != nil {
		return tr.ID
	}
	return 0
}

// hunter returns the nearest guard who is after him, and can act on it.
func (t *Thief) hunter() (found *Track) {
	me, within := t.view.Self.Pos, 12*geom.Tile
	for i := range t.Tracks {
		if tr := &t.Tracks[i]; tr.Seen == t.Glanced && tr.Temper == Hunting && tr.able() && tr.Pos().Within(me, within) {
			found, within = tr, tr.Pos().Dist(me)
		}
	}
	return found
}

// mark returns the marked ground that he is on, or nearly.
func (t *Thief) mark() *world.Sector {
	for i := range t.Tracks {
		if tr := &t.Tracks[i]; tr.Seen == t.Glanced && tr.Mark.Reach > 0 && !t.view.Self.Hidden && threatens(tr.Mark, t.view.Self.Pos) {
			return &tr.Mark
		}
	}
	return nil
}

func threatens(mark world.Sector, p geom.Vec) bool {
	const margin = geom.Tile * 3 / 4
	mark.Origin = mark.Origin.Sub(mark.Facing.Vec(margin / 2))
	offset, ahead := p.Sub(mark.Origin), mark.Facing.Vec(geom.Tile)
	aside := geom.Length(max(ahead.Cross(offset), offset.Cross(ahead)) / int64(geom.Tile))
	mark.Reach += margin
	return inSector(mark, p) || mark.Origin.Within(p, mark.Reach) && ahead.Dot(offset) > 0 && aside < margin
}

// wantsToUse reports whether what is at hand serves his errand, or is a bar in his way.
func (t *Thief) wantsToUse() bool {
	switch h, e := t.view.Self.AtHand, &t.Errand; h.Act {
	case world.LiftKey:
		return true
	case world.OpenDoor:
		return t.leadsThrough(h.Index)
	case world.Douse:
		return e.Purpose == putOutLamp && e.Index == h.Index
	case world.TakeDown:
		tr := t.track(world.BodyID(h.Index))
		return e.Purpose == knockOut && int(e.Guard) == h.Index || t.Whims.Rough && tr != nil && (tr.Stunned || tr.Temper != Calm)
	default:
		return false
	}
}

func (t *Thief) leadsThrough(door int) bool {
	for tile := range t.field().From(t.tile()) {
		if tile.In(t.view.Map.Doors[door].Tiles) {
			return true
		}
		if !way.Centre(tile).Within(t.view.Self.Pos, 3*geom.Tile) {
			break
		}
	}
	return false
}
