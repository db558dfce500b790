package durable_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"offguard/ai/durable"
)

type (
	journal = durable.Journal[int, int]
	host    = durable.Host[int, int]
	message = durable.Message[int]
)

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, store durable.Store) *journal {
	j, err := durable.Open[int, int](store, new(int))
	must(t, err)
	return j
}

// exchange commits a round and delivers the host's reply. It returns the commands that the host took.
func exchange(j *journal, h *host) (taken []int, err error) {
	err = j.Commit(func(m message) error {
		if command, fresh := h.Receive(m); fresh {
			taken = append(taken, command)
		}
		return h.Send(func(m message) error {
			j.Receive(m)
			return nil
		})
	})
	return taken, err
}

func TestAHostThatAcknowledgesDuringASendMissesNothing(t *testing.T) {
	j, h := open(t, &durable.Memory{}), &host{}
	for command := range 4 {
		j.Post(command)
	}
	taken, err := exchange(j, h)
	if err != nil || !slices.Equal(taken, []int{0, 1, 2, 3}) || j.Unacknowledged() != 0 {
		t.Errorf("the host took %v, %v, and %d are unacknowledged", taken, err, j.Unacknowledged())
	}
}

func TestWhatHappensDuringASendWaitsForTheNextCommit(t *testing.T) {
	j := open(t, &durable.Memory{})
	j.Post(1)
	j.Post(2)
	must(t, j.Commit(func(m message) error {
		if m.Letter.ID > 2 || m.Received > 0 {
			t.Errorf("%+v left before its commit", m)
			return nil
		}
		j.Post(3)
		j.Receive(message{Epoch: 1, Letter: durable.Letter[int]{ID: 1}})
		return nil
	}))
}

func TestAQuietRoundSendsNothing(t *testing.T) {
	j, h := open(t, &durable.Memory{}), &host{}
	_, err := exchange(j, h)
	must(t, err)
	unwanted := func(message) error { return errors.New("a message was sent") }
	must(t, errors.Join(j.Commit(unwanted), h.Send(unwanted)))
}

func TestAProcessThatWasTakenOverIsRefusedAndToldSo(t *testing.T) {
	store, h := &durable.Memory{}, &host{}
	old := open(t, store)
	_, err := exchange(open(t, store), h)
	must(t, err)
	old.Post(1)
	if taken, _ := exchange(old, h); len(taken) > 0 || h.Epoch() != 2 {
		t.Errorf("the host took %v in epoch %d", taken, h.Epoch())
	}
	if _, err := exchange(old, h); !errors.Is(err, durable.ErrSuperseded) {
		t.Errorf("the old process's commit returned %v", err)
	}
}

func TestAStoreThatLostItsCommitsIsNoticed(t *testing.T) {
	j, h := open(t, &durable.Memory{}), &host{}
	j.Post(1)
	j.Post(2)
	_, err := exchange(j, h)
	must(t, err)
	j = open(t, &durable.Memory{})
	j.Post(3)
	_, err = exchange(j, h)
	must(t, err)
	if _, err := exchange(j, h); !errors.Is(err, durable.ErrSuperseded) {
		t.Errorf("the commit returned %v", err)
	}
}

func TestAFileThatIsNotAWholeCommitIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal")
	open(t, durable.File(path))
	if j := open(t, durable.File(path)); j.Epoch() != 2 {
		t.Fatalf("the second epoch is %d", j.Epoch())
	}
	whole, err := os.ReadFile(path)
	must(t, err)
	for _, text := range []string{"", string(whole[:len(whole)/2]), `{"name": "mine"}`, `{"Format": "durable/2"}`, `{"Format": "durable/1", "State": "words"}`} {
		must(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := durable.Open[int, int](durable.File(path), new(int))
		if after, _ := os.ReadFile(path); err == nil || string(after) != text {
			t.Errorf("%q gave %v and became %q", text, err, after)
		}
	}
}

func TestAQueryTakesOneAnswerToItsLatestAttemptOfThisEpoch(t *testing.T) {
	var q durable.Query
	first, second := q.Ask(1), q.Ask(1)
	got := []bool{q.Accept(1, first), q.Accept(2, second), q.Pending(2), q.Accept(1, second), q.Accept(1, second)}
	third := q.Ask(2)
	q.Withdraw()
	if got = append(got, q.Accept(2, third)); !slices.Equal(got, []bool{false, false, false, true, false, false}) {
		t.Errorf("got %v", got)
	}
}
