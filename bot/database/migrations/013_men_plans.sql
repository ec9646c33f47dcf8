-- A plan of Of Monsters and Men gets parts of its own for standing orders, accepted risks and
-- visits. The sentences under `halted` and `warning` go: a halt is worked out from the steps.
-- `json_patch` leaves out a key whose value is null, so what schema 1 lacked takes its default.
UPDATE tables
SET doc = json_set(doc, '$.players', json((
    SELECT json_group_array(iif(
        json_type(doc, fullkey || '.plan') = 'object',
        json_set(value, '$.plan', json_patch('{}', json_object(
            'orders', json_object(
                'duties', json_extract(value, '$.plan.duties'),
                'rescue', json_extract(value, '$.plan.rescue')
            ),
            'round', json_extract(value, '$.plan.round'),
            -- Steps that were held had yet to be accepted.
            iif(json_extract(value, '$.plan.held'), 'draft', 'steps'),
            json_extract(value, '$.plan.steps'),
            'suggested', json_extract(value, '$.plan.meant.drafted'),
            'held', json_extract(value, '$.plan.held'),
            'accepted_risks', json_object(
                'dangers', json_extract(value, '$.plan.meant.dangers'),
                'sacrifices', json_extract(value, '$.plan.meant.sacrifices')
            ),
            'cards_to_keep', json_extract(value, '$.plan.meant.keeping'),
            'magic_card', json_extract(value, '$.plan.taken'),
            'on_call_back', json_extract(value, '$.plan.on_call_back'),
            'visits', json_object(
                'count', json_extract(value, '$.plan.visits'),
                'halt_seen', json_extract(value, '$.plan.aware')
            )
        ))),
        value
    ))
    FROM json_each(doc, '$.players')
)))
-- A damaged document is left for the bot to set aside.
WHERE iif(
    json_valid(doc),
    json_extract(doc, '$.game') = 'men' AND json_type(doc, '$.players') = 'array',
    0
);
