<Animation Name="Land" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="240" OffsetY="96" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Point Name="feet" X="24" Y="45"/>
        <Event Name="sound" Value="sounds/land.wav"/>
        <Event Name="effect" Value="dust.xml" Point="feet"/>
    </Keyframe>
    <Keyframe OffsetX="240" OffsetY="144" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
</Animation>
