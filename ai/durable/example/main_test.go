package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"offguard/ai/durable"
)

// TestMain lets the test binary be the child too.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childCommand {
		main()
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// story is one run, as the host told it and as the sentry committed it.
type story struct{ log, diary string }

// find returns the first group of each match of pattern.
func find(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// lastCommit recovers a copy of the journal, which leaves the child's own alone.
func lastCommit(t *testing.T, path string) *sentry {
	record, err := os.ReadFile(path)
	must(t, err)
	store := &durable.Memory{}
	must(t, store.Commit(record))
	s, err := recoverSentry(store)
	must(t, err)
	return s
}

// wasCommitted reports whether recovery would say the same as m, in the next epoch.
func wasCommitted(t *testing.T, path string, m durable.Message[command]) (found bool) {
	must(t, lastCommit(t, path).journal.Commit(func(again durable.Message[command]) error {
		found = found || again.Epoch == m.Epoch+1 && again.Received == m.Received && (m.Letter.ID == 0 || again.Letter == m.Letter)
		return nil
	}))
	return found
}

// play runs the story with real kills, and checks everything that must hold whenever they come.
func play(t *testing.T, kills ...int) story {
	var log strings.Builder
	h, path := newHost(func(line string) { fmt.Fprintln(&log, line) }), filepath.Join(t.TempDir(), "journal")
	fail := func(format string, args ...any) {
		t.Fatalf("killed at %v: %s\n%s", kills, fmt.Sprintf(format, args...), &log)
	}
	bodies := map[durable.ID]command{}
	err := run(h, path, kills, func(m durable.Message[command]) {
		if !wasCommitted(t, path, m) {
			fail("%+v left before its commit", m)
		}
		if first, resent := bodies[m.Letter.ID]; resent && first != m.Letter.Body {
			fail("C%d was %+v, and is now %+v", m.Letter.ID, first, m.Letter.Body)
		}
		bodies[m.Letter.ID] = m.Letter.Body
		h.receive(m)
	})
	if err != nil {
		fail("%v", err)
	}
	s := lastCommit(t, path)
	told := story{log.String(), strings.Join(s.Diary, "\n")}

	same := func(what string, got []string, want string) {
		if strings.Join(got, ", ") != want {
			fail("%s: got %q, want %s", what, got, want)
		}
	}
	same("admissions", find(`(\S+) is admitted`, told.log), "Patrol#1, Turn#2, Run#3, Ring#4")
	same("effects", find(`(\S+) (?:is done|has halted)`, told.log), "Patrol#1, Turn#2, Run#3, Ring#4")
	// A leaf exits only on its receipt, so this also shows that none was lost.
	same("hooks", find(`((?:enter|exit|abort) \w+)`, told.diary),
		"enter Patrol, abort Patrol, enter Turn, exit Turn, enter Run, exit Run, enter Ring, exit Ring")
	// The one answer taken is to the last question before it, from the epoch that read it.
	asked := find(`asks the way, in (.*)`, told.log)
	same("answers", find(`take the stairs, from (.*)`, told.diary), asked[len(asked)-1])
	same("the answer's epoch", find(`epoch (\d+): take`, told.diary), fmt.Sprint(s.Way.Latest.Epoch))

	// Each life has its own epoch, unless it died before it could commit one.
	epochs := 1 + strings.Count(told.log, "KILLED")
	for _, step := range kills {
		if step == 1 {
			epochs--
		}
	}
	if int(h.link.Epoch()) > epochs || int(s.journal.Epoch()) != epochs+1 {
		fail("want %d epochs; the host saw %d, and the next is %d", epochs, h.link.Epoch(), s.journal.Epoch())
	}
	if broken := slices.Collect(h.ledger.Audit()); len(broken)+len(h.ledger.Entries[h.sentry])+len(s.Receipts) > 0 {
		fail("left over: %v, %+v, %v", broken, h.ledger.Entries, s.Receipts)
	}
	return told
}

func TestAKillAtAnyStepOfAnyRoundChangesNothingThatTheSentryDoes(t *testing.T) {
	var all story
	for step := 1; ; step++ {
		told := play(t, step)
		all.log, all.diary = all.log+told.log, all.diary+told.diary
		if !strings.Contains(told.log, "KILLED") {
			break
		}
	}
	want := []string{
		"again: ignored",
		"epoch 1: refuse the locked door, from attempt 1 of epoch 1", // an older attempt
		"epoch 2: refuse the stairs, from attempt 2 of epoch 1",      // an older epoch
	}
	for _, what := range []string{"a commit", "sending a command", "sending an acknowledgement", "reading a report", "reading an acknowledgement"} {
		want = append(want, "KILLED before "+what, "KILLED after "+what)
	}
	for _, text := range want {
		if !strings.Contains(all.log+all.diary, text) {
			t.Errorf("no run had %q", text)
		}
	}
}

func TestAKillDuringRecoveryIsRecoveredFromToo(t *testing.T) {
	const betweenTwoSends = 18
	for step := 1; step <= 12; step++ {
		if told := play(t, betweenTwoSends, step, step); strings.Count(told.log, "KILLED") != 3 {
			t.Errorf("step %d did not kill:\n%s", step, told.log)
		}
	}
}

func TestTheManualShowsWhatTheExamplePrints(t *testing.T) {
	var out strings.Builder
	must(t, dispatch(nil, &out))
	manual, err := os.ReadFile("../../../docs/durable.md")
	must(t, err)
	if !strings.Contains(string(manual), out.String()) {
		t.Errorf("docs/durable.md does not show:\n%s", &out)
	}
	if err := dispatch([]string{"soon"}, &out); err == nil || !strings.Contains(err.Error(), `"soon"`) {
		t.Errorf("a bad step gave %v", err)
	}
}
