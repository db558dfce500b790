package cli

import (
	"errors"
	"fmt"
	"time"

	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
)

// saveEvery is the least real time between two saves of a run with no display.
const saveEvery = 250 * time.Millisecond

// crashMemory is the most ticks that are kept only in case of a crash: an hour of play.
const crashMemory = 3600 * world.Second

// keeper writes the files of --save and --record, either of which may be absent, and the replay of a crash.
type keeper struct {
	start *save.Save // its Bot is the one that is playing
	run   *sim.Sim

	saveFile, replayFile *store.File
	tape                 *save.Replay
	nextSave             time.Time
}

// keep checks that both files can be written, before it writes either.
func keep(start *save.Save, run *sim.Sim, savePath, replayPath string) (k *keeper, err error) {
	k = &keeper{start: start, run: run, tape: &save.Replay{Setup: start.Setup, Rules: sim.Rules, Tick: start.Tick, State: start.State}}
	if replayPath != "" {
		if k.replayFile, err = store.OpenFile(replayPath, save.KindReplay.Check, false); err != nil {
			return nil, fmt.Errorf("--record: %w", err)
		}
		if k.tape, err = save.NewReplay(start.Setup, run); err != nil {
			return nil, err
		}
	}
	if savePath != "" {
		if k.saveFile, err = store.OpenFile(savePath, save.Judge, true); err != nil {
			return nil, fmt.Errorf("--save: %w", err)
		}
		return k, errors.Join(k.save(), k.flush())
	}
	return k, nil
}

// add takes in the tick that has just run, and whose input the tape has been given.
func (k *keeper) add() (err error) {
	switch k.tape.End(k.run); {
	case k.replayFile != nil && k.run.World.Tick%save.SnapshotInterval(k.run) == 0:
		err = k.mark()
	case k.replayFile == nil && len(k.tape.Pulse) == crashMemory:
		k.tape, err = save.NewReplay(k.start.Setup, k.run)
	}
	if err != nil {
		return err
	}
	if k.saveFile == nil || time.Now().Before(k.nextSave) {
		return nil
	}
	return errors.Join(k.flush(), k.save())
}

func (k *keeper) mark() error {
	hash, err := k.run.Hash()
	k.tape.Mark(hash)
	return err
}

func (k *keeper) save() error {
	began := time.Now()
	state, err := k.run.Snapshot()
	if err != nil {
		return err
	}
	saved := save.New(k.start.Setup, k.run.World.Tick, state, k.start.Bot)
	saved.Assisted, saved.Edited = k.start.Assisted, k.start.Edited
	k.saveFile.Put(saved.Encode)
	k.nextSave = time.Now().Add(max(saveEvery, 4*time.Since(began))) // a crowd's snapshot takes long
	return nil
}

func (k *keeper) flush() error {
	if err := k.saveFile.Flush(); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// finish writes both files as of the last tick.
func (k *keeper) finish() (err error) {
	if k.saveFile != nil {
		err = errors.Join(k.save(), k.flush())
	}
	if k.replayFile == nil {
		return err
	}
	err = errors.Join(err, k.mark())
	k.replayFile.Put(k.tape.Encode)
	if failure := k.replayFile.Flush(); failure != nil {
		err = errors.Join(err, fmt.Errorf("--record: %w", failure))
	}
	return err
}

// crashed writes the replay that led to a crash, and says where. It leaves the last good save alone.
func (k *keeper) crashed(crash *save.Crash, replayPath string) error {
	if k.saveFile != nil {
		_ = k.saveFile.Flush() // the crash matters more
	}
	file, err := k.tape.Crashed(crash)
	switch {
	case err != nil:
	case k.replayFile != nil:
		err = k.replayFile.Write(file)
	default:
		replayPath, err = store.Export(save.CrashFile, file)
	}
	return fmt.Errorf("tick %d: %w", k.tape.Last(), crash.Saved(replayPath, err))
}
