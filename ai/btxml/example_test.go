package btxml_test

import (
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

type dog struct{ hungry bool }

var sound = bt.Input[string]("sound").Default("woof")

var (
	hungry = bt.Condition("Hungry", func(d *dog, _ *bt.Call) bool { return d.hungry })
	bark   = bt.Instant("Bark", func(_ *dog, call *bt.Call) bt.Status {
		fmt.Println(sound.Get(call))
		return bt.Success
	}, sound)
)

func ExampleLoad() {
	files := fstest.MapFS{"dog.xml": {Data: []byte(`
		<root BTCPP_format="4">
		  <BehaviorTree ID="Dog">
		    <Sequence>
		      <Hungry/>
		      <Bark sound="feed me"/>
		    </Sequence>
		  </BehaviorTree>
		</root>`)}}
	root, err := btxml.Load(files, "dog.xml", hungry, bark) // or os.DirFS, or an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	tree, err := bt.Build(root, bt.Options{TickRate: 60})
	if err != nil {
		log.Fatal(err)
	}
	var runner bt.Runner[*dog]
	result, err := runner.Tick(tree.NewInstance(1), &dog{hungry: true}, 1)
	fmt.Println(result.Status, err)
	// Output:
	// feed me
	// success <nil>
}

func ExampleLoad_mistake() {
	files := fstest.MapFS{"dog.xml": {Data: []byte(`<root BTCPP_format="4">
		  <BehaviorTree ID="Dog">
		    <Brak/>
		  </BehaviorTree>
		</root>`)}}
	_, err := btxml.Load(files, "dog.xml", hungry, bark)
	fmt.Println(err)
	// Output: dog.xml:3: unknown node "Brak"; did you mean "Bark"?
}

func ExampleWrite() {
	if err := btxml.Write(os.Stdout, "Dog", bt.Sequence(hungry, bark.With(sound.Is("feed me")))); err != nil {
		log.Fatal(err)
	}
	// Output:
	// <?xml version="1.0" encoding="UTF-8"?>
	// <root BTCPP_format="4" main_tree_to_execute="Dog">
	//   <BehaviorTree ID="Dog">
	//     <Sequence>
	//       <Hungry/>
	//       <Bark sound="feed me"/>
	//     </Sequence>
	//   </BehaviorTree>
	//
	//   <TreeNodesModel>
	//     <Action ID="Bark">
	//       <input_port name="sound" type="std::string" default="woof"/>
	//       <MetadataFields><Metadata instant="true"/></MetadataFields>
	//     </Action>
	//     <Decorator ID="Cooldown">
	//       <input_port name="msec" type="int"/>
	//     </Decorator>
	//     <Condition ID="Hungry"/>
	//     <Control ID="RandomChoice">
	//       <input_port name="weights" type="std::string"/>
	//     </Control>
	//     <Control ID="When">
	//       <input_port name="abort" type="bt.AbortMode" default="none"/>
	//     </Control>
	//   </TreeNodesModel>
	// </root>
}

func ExampleWriteDot() {
	if err := btxml.WriteDot(os.Stdout, "Dog", bt.Sequence(hungry, bark.Named("Beg"))); err != nil {
		log.Fatal(err)
	}
	// Output:
	// digraph "Dog" {
	//   ordering=out
	//   node [style=filled fontname=Helvetica]
	//   edge [arrowhead=none]
	//   n0 [label="Sequence" shape=box fillcolor="#d6e4f7"]
	//   n0 -> n1
	//   n1 [label="Hungry" shape=ellipse fillcolor="#fff2c2"]
	//   n0 -> n2
	//   n2 [label="Beg\n(Bark)" shape=note fillcolor="#e4f4dc"]
	// }
}
