<Animation Name="Jump" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="48" OffsetY="96" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Point Name="feet" X="24" Y="45"/>
        <Event Name="sound" Value="sounds/jump.wav"/>
        <Event Name="effect" Value="dust.xml" Point="feet"/>
    </Keyframe>
    <Keyframe OffsetX="96" OffsetY="96" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="96" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
</Animation>
