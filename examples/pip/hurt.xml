<Animation Name="Hurt" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="384" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45">
        <Event Name="sound" Value="sounds/hurt.wav"/>
    </Keyframe>
    <Keyframe OffsetX="48" OffsetY="384" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="96" OffsetY="384" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="384" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
</Animation>
