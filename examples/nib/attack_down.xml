<Animation Name="AttackDown" Loop="false" TexturePath="nib.png">
    <Keyframe OffsetX="0" OffsetY="192" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26"/>
    <Keyframe OffsetX="32" OffsetY="192" SizeX="32" SizeY="32" Time="0.05" PivotX="16" PivotY="26" MoveY="4">
        <Box Name="hit" X="2" Y="19" Width="28" Height="13" Push="12"/>
        <Event Name="sound" Value="sounds/swing.wav"/>
    </Keyframe>
    <Keyframe OffsetX="64" OffsetY="192" SizeX="32" SizeY="32" Time="0.1" PivotX="16" PivotY="26" MoveY="2">
        <Box Name="hit" X="2" Y="19" Width="28" Height="13" Push="12"/>
    </Keyframe>
    <Keyframe OffsetX="96" OffsetY="192" SizeX="32" SizeY="32" Time="0.15" PivotX="16" PivotY="26"/>
</Animation>
