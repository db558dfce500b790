package compare_test

import (
	"testing"

	"offguard/game/commands/compare"
	"offguard/game/simulation/thief"
	"offguard/levels"
)

// BenchmarkMission plays 100 seeds of each mission on both sides, with the maps of a report.
func BenchmarkMission(b *testing.B) {
	for _, mission := range levels.Missions() {
		b.Run(mission.Name, func(b *testing.B) {
			level, err := levels.Open(mission.Name)
			if err != nil {
				b.Fatal(err)
			}
			plan := compare.Plan{Level: func(uint64) (*levels.Level, error) { return level, nil }, Player: thief.Rival, First: 1, Seeds: 100, Ticks: thief.Patience, Maps: true}
			for b.Loop() {
				if _, err := compare.Compare(plan); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
