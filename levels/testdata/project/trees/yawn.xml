<root BTCPP_format="4"><BehaviorTree ID="Yawn"><Sequence><Say line="Yawn"/><Sleep msec="2000"/></Sequence></BehaviorTree></root>
