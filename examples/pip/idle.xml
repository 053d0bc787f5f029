<Animation Name="Idle" Loop="true" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="0" SizeX="48" SizeY="48" Time="0.3" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="48" OffsetY="0" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="96" OffsetY="0" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="0" SizeX="48" SizeY="48" Time="0.25" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="192" OffsetY="0" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="240" OffsetY="0" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
</Animation>
