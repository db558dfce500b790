package nav_test

import (
	"os"
	"testing"

	"offguard/ai/nav"
	"offguard/ai/nav/movingai"
)

func TestPathsMatchTheMovingAIBenchmarks(t *testing.T) {
	folder := os.Getenv(movingai.FolderVariable)
	if folder == "" {
		t.Skip(movingai.FolderVariable + " is not set")
	}
	maps, err := movingai.Read(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range maps {
		finder := nav.NewFinder(m.Grid)
		for _, q := range m.Queries {
			if cost, err := walk(finder, m.Grid, q.From, q.To); err != nil || !q.Accepts(cost) {
				t.Fatalf("%s, %+v: got %f, %v", m.Name, q, float64(cost)/nav.Straight, err)
			}
		}
	}
}
