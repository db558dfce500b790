package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
)

// writeEvery is the least real time between two writes of a run with no display.
const writeEvery = 250 * time.Millisecond

// crashMemory is the most ticks that are kept only in case of a crash: an hour of play.
const crashMemory = 3600 * world.Second

// keeper writes the files of --save and --record, either of which may be absent, and the replay of a crash.
type keeper struct {
	start  *save.Save
	player *thief.Player // nil if the thief is idle
	run    *sim.Sim

	saveFile   *store.File
	recording  *save.Replay
	replayFile *os.File
	replay     *save.Writer
	nextWrite  time.Time
}

// keep checks that both files can be written, before it writes either.
func keep(start *save.Save, run *sim.Sim, savePath, replayPath string) (k *keeper, err error) {
	k = &keeper{start: start, run: run}
	if k.player, err = start.Player(false); err != nil {
		return nil, err
	}
	var replayFile *store.File
	if replayPath != "" {
		if replayFile, err = store.OpenFile(replayPath, save.KindReplay.Check, false); err != nil {
			return nil, fmt.Errorf("--record: %w", err)
		}
	}
	if savePath != "" {
		if k.saveFile, err = store.OpenFile(savePath, save.Judge, true); err != nil {
			return nil, fmt.Errorf("--save: %w", err)
		}
	}
	var state []byte
	if run.World.Tick > 0 || replayPath+savePath != "" {
		if state, err = run.Snapshot(); err != nil {
			return nil, err
		}
	}
	if k.recording = start.Replay(state); replayFile != nil {
		if err := k.startReplay(replayFile, replayPath); err != nil {
			return nil, fmt.Errorf("--record: %w", err)
		}
	}
	if k.saveFile != nil {
		k.save(state)
	}
	return k, k.flush()
}

func (k *keeper) startReplay(file *store.File, path string) error {
	start, err := k.recording.UpTo(k.recording.First()).Encode()
	if err == nil {
		err = file.Write(start)
	}
	if err == nil {
		k.replayFile, err = os.OpenFile(path, os.O_WRONLY, 0)
		k.replay = save.NewWriter(k.replayFile, start)
	}
	return err
}

// add takes in the tick that has just run, and whose input the recording has been given.
func (k *keeper) add() error {
	k.recording.End(k.run)
	tick, began := k.run.World.Tick, time.Now()
	marking := k.replay != nil && tick%save.SnapshotInterval(k.run) == 0
	forgetting := k.replay == nil && tick-k.recording.First() >= crashMemory
	writing := (k.saveFile != nil || marking) && !began.Before(k.nextWrite)
	if !marking && !forgetting && !writing {
		return nil
	}
	state, err := k.run.Snapshot()
	switch {
	case err != nil:
		return err
	case marking:
		k.recording.Mark(state)
	case forgetting:
		k.recording = save.NewReplay(k.start.Setup, tick, state)
	}
	if writing {
		if err = k.flush(); k.saveFile != nil {
			k.save(state)
		}
		k.nextWrite = time.Now().Add(max(writeEvery, 4*time.Since(began))) // a crowd's snapshot takes long
	}
	return err
}

func (k *keeper) save(state []byte) {
	saved, err := save.New(k.start.Setup, k.run.World.Tick, state, k.player)
	saved.Assisted, saved.Edited = k.start.Assisted, k.start.Edited
	k.saveFile.Put(func() ([]byte, error) {
		if err != nil {
			return nil, err
		}
		return saved.Encode()
	})
}

// flush waits for the last save, and writes as much of the replay as will not change.
func (k *keeper) flush() (err error) {
	if k.saveFile != nil {
		err = about("--save", k.saveFile.Flush())
	}
	if k.replay != nil {
		err = errors.Join(err, about("--record", k.replay.Flush(k.recording)))
	}
	return err
}

// stateWriter checks that the file of --state can be written, if there is one, and returns how to.
func stateWriter(path string) (func(*sim.Sim) error, error) {
	if path == "" {
		return func(*sim.Sim) error { return nil }, nil
	}
	file, err := store.OpenFile(path, func(old []byte) error {
		var state struct{ World, Agents *struct{} }
		if json.Unmarshal(old, &state) != nil || state.World == nil || state.Agents == nil {
			return errors.New("it is not the state of a run")
		}
		return nil
	}, false)
	return func(run *sim.Sim) error {
		text, err := run.JSON()
		if err == nil {
			err = file.Write(append(text, '\n'))
		}
		return about("--state", err)
	}, about("--state", err)
}

func about(flag string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	return nil
}

// finish writes both files as of the last tick.
func (k *keeper) finish() error {
	if k.saveFile == nil && k.replay == nil {
		return nil
	}
	state, err := k.run.Snapshot()
	if err != nil {
		return err
	}
	if k.saveFile != nil {
		k.save(state)
		err = about("--save", k.saveFile.Flush())
	}
	if k.replay != nil {
		k.recording.Finish(state)
		err = errors.Join(err, about("--record", k.closeReplay(k.recording)))
	}
	return err
}

func (k *keeper) closeReplay(rest *save.Replay) error {
	return errors.Join(k.replay.Close(rest), k.replayFile.Close())
}

// crashed writes the replay that led to a crash, and says where. It leaves the last good save alone.
func (k *keeper) crashed(crash *save.Crash, replayPath string) error {
	if k.saveFile != nil {
		_ = k.saveFile.Flush() // the crash matters more
	}
	var err error
	if rest := k.recording.Crashed(crash); k.replay != nil {
		err = k.closeReplay(rest)
	} else {
		var file []byte
		if file, err = rest.Encode(); err == nil {
			replayPath, err = store.Export(save.CrashFile, file)
		}
	}
	return fmt.Errorf("tick %d: %w", k.recording.Last(), crash.Saved(replayPath, err))
}
