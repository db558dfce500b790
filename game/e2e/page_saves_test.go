//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
)

func (b tab) downloadTo(folder string) {
	send(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
}

func (b tab) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		send(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: 400, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
}

func TestAReloadResumesAndTheExportedRunCanBeDroppedAndWatched(t *testing.T) {
	address, downloads, b := host(t, nil), t.TempDir(), openTab(t)
	p := b.player()
	b.downloadTo(downloads)
	b.visit(address)
	p.choose("title.missions", "missions.courtyard")
	left := walkAndPause(p)
	p.choose("pause.export")

	b.reload()
	if s := p.waitForScreen("intro"); s.Tick != left.Tick || s.Player != left.Player || !slices.Equal(s.Guards, left.Guards) {
		t.Fatalf("left at %+v\nreloaded at %+v", left, s)
	}
	p.look("reloaded")
	oneKeyStartsPlay(p)
	playing := p.waitForTick(left.Tick + 120)
	b.reload()
	if s := p.waitForScreen("intro"); s.Tick < playing.Tick-60 {
		t.Errorf("a reload in the midst of play, after tick %d, went back to %d", playing.Tick, s.Tick)
	}

	bad := filepath.Join(downloads, "notes.txt")
	if err := os.WriteFile(bad, []byte("milk, eggs"), 0o600); err != nil {
		t.Fatal(err)
	}
	b.drop(bad)
	p.waitFor("a message about the file", func(s status) bool { return strings.Contains(s.Question, "notes.txt") })
	p.choose("answer.ok")
	b.drop(filepath.Join(downloads, "courtyard.replay"))
	if s := p.waitFor("the verdict", func(s status) bool { return strings.HasPrefix(s.Verdict, "Verified") }); s.Player != left.Player {
		t.Errorf("the run ended at %+v, and its replay at %+v", left, s)
	}
	p.look("replay")
	p.checkNoErrors()
}

func TestWithStorageBlockedThePageSaysSoAndPlays(t *testing.T) {
	const block = `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
		Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});
	}`
	b := openTab(t)
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: block})
	b.visit(host(t, nil) + "?level=courtyard")
	p := b.player()
	p.waitFor("a notice", func(s status) bool { return strings.Contains(strings.Join(s.Notices, " "), "storage") })
	p.look("notice")
	walkAndPause(p)
	p.checkNoErrors()
}

// The items are those that the first release left in Chromium: a run of the ferry, paused on tick 230.
func TestTheFirstReleasesRunMovesToIndexedDBAndContinues(t *testing.T) {
	items, err := os.ReadFile("../keeping/store/testdata/released/localStorage.json")
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(t)
	p := b.player()
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: "if (!localStorage.length) Object.assign(localStorage, " + string(items) + ")",
	})
	b.visit(host(t, nil))
	p.waitForScreen("title")
	if left := evaluate[string](b, "Object.keys(localStorage).join()"); left != "offguard/stamp" {
		t.Errorf("localStorage still holds %s", left)
	}
	b.reload()
	if s := p.choose("title.continue"); s.Level != "ferry" || s.Tick != 230 {
		t.Errorf("it continued as %+v", s)
	}
	p.checkNoErrors()
}

func TestAnEditedMapOutlivesAReloadAndItsDownloadOpens(t *testing.T) {
	const asks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	downloads, b := t.TempDir(), openTab(t)
	p := b.player()
	b.downloadTo(downloads)
	b.visit(host(t, nil))
	p.choose("title.sandbox", "sandbox.")
	p.press(key{"5", "Digit5", "5"})
	if s := p.click(leftButton, openingSize.Div(3)); len(s.Guards) != 1 || s.Unsaved || evaluate[bool](b, asks) {
		t.Errorf("after posting a guard the page asks before it goes, or has no guard: %+v", s)
	}
	b.reload()
	p.waitFor("the editor, with the guard", func(s status) bool { return s.Editing && len(s.Guards) == 1 })
	p.look("edited")

	b.setKey(keyControl, true)
	p.settle()
	p.press(keyDown) // S
	b.setKey(keyControl, false)
	p.settle()
	p.press(keyEdit)
	p.press(keyMenu)
	p.choose("pause.leave")
	b.drop(filepath.Join(downloads, "sandbox.tmx"))
	p.waitFor("the map to open with its guard", func(s status) bool { return s.Level == "sandbox" && len(s.Guards) == 1 })
	p.look("dropped")
	p.checkNoErrors()
}
