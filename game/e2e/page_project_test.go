//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAProjectsFolderCanBeDroppedOnThePage(t *testing.T) {
	project, err := filepath.Abs("../../levels/testdata/project")
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t)
	p := b.player()
	b.visit(host(t, nil))
	p.waitForScreen("title")
	b.drop(filepath.Join(project, "maps", "rich.tmx"))
	p.waitFor("advice to drop the folder", func(s status) bool { return strings.Contains(s.Question, "Cannot open") })
	p.look("alone")
	p.choose("answer.ok")
	b.drop(project)
	p.waitFor("the map to open with its guards", func(s status) bool { return s.Level == "rich" && len(s.Guards) == 2 })
	p.look("dropped")
	p.checkNoErrors()
}
