package world

import (
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Hit is a blow that landed.
type Hit struct {
	Tick      int64
	By, On    BodyID
	From, Pos geom.Vec
	Parried   bool
	Event     trace.ID
}

// Shove knocks a body about a tile in some direction.
func (w *World) Shove(id BodyID, direction geom.Vec) {
	w.Bodies[id].Knock = direction.Resize(110 * Tenth)
}

// Stun dazes a body for StunTime.
func (w *World) Stun(id BodyID) {
	if event := w.log.Add(EventStun); event != nil {
		event.To = id.String()
	}
	w.Bodies[id].Stunned, w.Bodies[id].StunEvent = w.Tick, w.log.Cause()
	w.jolted = append(w.jolted, id)
}

// Jolted lists the bodies that have been hurt, stunned or knocked out so far on this tick.
func (w *World) Jolted() []BodyID { return w.jolted }

// IsStunned reports whether a body is dazed now.
func (w *World) IsStunned(id BodyID) bool { return w.Tick-w.Bodies[id].Stunned < StunTime }

// Hurt lands a blow, with its knockback and its noise. A parry throws the attacker back instead.
func (w *World) Hurt(victim, by BodyID, damage int) {
	body, from := &w.Bodies[victim], w.Bodies[by].Pos
	parried := body.Parrying && body.Facing.Gap(from.Sub(body.Pos).Angle()) < 70*geom.Degree
	if event := w.log.Add(EventHit); event != nil {
		if event.To = victim.String(); parried {
			event.Status = "parried"
		}
	}
	hit := Hit{Tick: w.Tick, By: by, On: victim, From: from, Pos: body.Pos, Parried: parried, Event: w.log.Cause()}
	if parried {
		w.Shove(by, from.Sub(body.Pos))
	} else {
		body.Health, body.LastHit = max(0, body.Health-damage), hit
		w.jolted = append(w.jolted, victim)
		w.Shove(victim, body.Pos.Sub(from))
		if by == ThiefBody {
			w.Thief.Record.Blows++
		} else if victim == ThiefBody {
			w.Thief.Breath = max(0, w.Thief.Breath-FullBreath/3)
		}
	}
	w.Hits = append(w.Hits, hit)
	w.Noises.Make(Clash, body.Pos, clashRadius, Word{})
}
