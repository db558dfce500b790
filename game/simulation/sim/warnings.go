package sim

import (
	"slices"

	"offguard/levels"
)

// Warnings works out what looks wrong with the level and the trees as they now are, the gravest first.
func (s *Sim) Warnings() []levels.Warning {
	level := s.World.Level()
	warnings := slices.Concat(level.Warnings(), s.Trees().Warnings(level), s.Trees().NoteWarnings(), s.Trees().Slips())
	for _, order := range s.OrdersForNobody() {
		warnings = append(warnings, levels.Warning{Cause: order.Error()})
	}
	return warnings
}
