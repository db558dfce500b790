<root BTCPP_format="4"><include path="yawn.xml"/><BehaviorTree ID="Lazy"><SubTree ID="Yawn"/></BehaviorTree></root>
