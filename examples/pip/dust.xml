<Animation Name="Dust" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="528" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="48" OffsetY="528" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="96" OffsetY="528" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="528" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="192" OffsetY="528" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
</Animation>
