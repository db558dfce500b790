package world

import (
	"image"

	"offguard/levels"
	"offguard/levels/geom"
)

// HandReach is how far the thief, or a guard, can reach.
const HandReach = geom.Tile * 5 / 4

// Hands is how the thief uses, takes and drags what is near him.
type Hands struct {
	w       *World
	reached []BodyID // see withinReach
}

// Interaction is what Use would do.
type Interaction struct {
	Act   Act // NoAct if there is nothing at hand
	Pos   geom.Vec
	Verb  string // such as "put out the lamp"
	Index int    // of the door, lamp, hiding place or body
}

// nearest keeps the closest of the things that are offered to the thief.
type nearest struct {
	Interaction
	from     geom.Vec
	distance geom.Length
}

func (n *nearest) offer(h Interaction, at geom.Vec) {
	if d := at.Dist(n.from); d < n.distance {
		n.Interaction, n.distance = h, d
	}
}

// AtHand says what Use would do now. A guard's back comes before anything else, and otherwise the nearest thing.
func (hs *Hands) AtHand() Interaction {
	thief := &hs.w.Bodies[ThiefBody]
	n := nearest{from: thief.Pos, distance: HandReach}
	switch {
	case !hs.w.ThiefAbout():
		return Interaction{}
	case thief.Hideout != 0:
		return Interaction{Emerge, hs.w.level.Hideouts[thief.Hideout-1].Centre(), "come out", thief.Hideout - 1}
	case hs.w.Thief.Dragging != 0:
		n.Interaction = Interaction{Drop, hs.w.Bodies[hs.w.Thief.Dragging].Pos, "drop the body", int(hs.w.Thief.Dragging)}
		hs.w.Hideouts.offer(&n, Stow, "hide the body")
		return n.Interaction
	}
	if hs.offerBacks(&n); n.Act == NoAct {
		hs.w.Doors.offer(&n)
		hs.w.Lamps.offer(&n)
		if hs.w.Tick >= hs.w.Thief.Flushed {
			hs.w.Hideouts.offer(&n, Hide, "hide")
		}
		hs.offerBodies(&n)
	}
	return n.Interaction
}

func (hs *Hands) use() {
	h := hs.AtHand()
	if h.Act == NoAct {
		return
	}
	hs.w.noteInput("chose to ", h.Verb)
	switch id := BodyID(h.Index); h.Act {
	case OpenDoor, ShutDoor, BarDoor:
		hs.w.Doors.Set(h.Index, (hs.w.Doors.All[h.Index].State+1)%3)
	case Unlock:
		hs.w.Doors.unlock(h.Index)
	case Douse, Kindle:
		hs.w.Lamps.Set(h.Index, h.Act == Kindle)
	case Hide:
		hs.w.Hideouts.putAway(ThiefBody, h)
	case Stow:
		hs.w.Hideouts.putAway(hs.w.Thief.Dragging, h)
	case Emerge:
		hs.w.Bodies[ThiefBody].Hideout = 0
		hs.w.did(Emerge, h.Pos)
	case TakeDown:
		hs.takeDown(id)
	case LiftKey:
		hs.liftKey(id)
	case Drag:
		hs.w.Thief.Dragging = id
		hs.w.did(Drag, h.Pos)
	case Drop:
		hs.drop()
	default:
		hs.w.did(h.Act, h.Pos)
	}
}

// nearestIn returns the point of some tiles that is nearest to p.
func nearestIn(tiles image.Rectangle, p geom.Vec) geom.Vec {
	return clamp(p, cornerOf(tiles.Min), cornerOf(tiles.Max))
}

// phrases puts the name of each key between two texts, so that asking what is at hand allocates nothing.
func phrases(before, after string) (byKey []string) {
	for _, name := range levels.KeyNames {
		byKey = append(byKey, before+name+after)
	}
	return byKey
}
