//! Bad input gets its cause and its cure, and never a panic.

use crate::support::{Desk, HOSTILE, run};

#[test]
fn mistakes_are_named_with_their_cures() {
    let mistakes = [
        ("solve coinsplit", "did you mean `coin-split`"),
        ("solve nim pile=3", "did you mean `piles`"),
        ("solve nim 3,4", "name=value"),
        ("solve coin-split n=ten", "a whole number of at least 1"),
        ("solve coin-split n=9..4", "write 4..9"),
        ("solve coin-split n=4 piles=2,2", "only one"),
        ("solve subtract take=0,1", "at least 1"),
        ("solve stones moves=+0", "at least 1"),
        ("solve stones moves=^2", "+k, -k, xk or /k"),
        ("solve subtract n=99999999999999999999", "10^18"),
        ("solve tic-tac-toe --from XXX/.../...", "X.O/.../..X"),
        ("solve coin-split n=4..9 --from 2,2", "leave out"),
        ("solve missing.star", "missing.star"),
        ("solve nim --format svg", "json, text, csv, md"),
        ("draw nim -o x.bmp", ".svg, .png, .pdf"),
        ("draw nim --view tre", "did you mean `tree`"),
        ("draw nim --show grundi", "did you mean `grundy`"),
        ("draw nim --lang fr", "en, ru, de, zh, nb"),
        ("draw nim --players Ada", "Ada,Ben"),
        ("solve nim -misere", "write --misere"),
        ("solve subtract take=1 3 4", "subtract take=1,3,4"),
        ("solve race goal=10 000", "race goal=10000"),
        ("solve subtract n=10.000", "write n=10000"),
        ("draw nim --marks X,X", "different marks"),
        ("draw nim --theme drak", "did you mean `dark`"),
        ("draw nim --steps --blank", "leave out"),
        ("worksheet nim --tasks colour", "mark, winner"),
    ];
    for (command, cure) in mistakes {
        run(command).fails(2, &[cure]);
    }
}

fn pick<'a>(random: &mut fastrand::Rng, choices: &'a str) -> &'a str {
    random.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

/// `$GAMETREE_CASES` asks for a longer run.
fn cases(usual: u64) -> u64 {
    std::env::var("GAMETREE_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

#[test]
fn random_commands_never_panic() {
    const GAMES: &str = "coin-split n=# min=#|subtract n=# take=#|race n=# goal=# add=#|take-half n=#|split-all n=#|nim piles=#,#|\
        queen x=# y=#|chomp rows=# cols=#|coin-table rows=# cols=# coin=#|choices ways=# length=#|grundy piles=#|\
        tic-tac-toe --from XOX/O../...|stones piles=# goal=# moves=+2,x2,-1|stones piles=#,# down-to=# limit=# moves=/2,-1,+1|\
        rules/arrows.star|rules/minimax.star|rules/towards-42.star s=#|rules/kayles.star n=#|rules/ends-in-zero.star --horizon 2";
    const USUAL: &str = "1|2|3|4|5|2..4|1,3";
    const ODD: &str = "0|-1||x|9|0..0|1000000000000000000|3..|1,,2";
    const SEARCH: &str = "--misere|--symmetry|--all-moves|--horizon 0|--horizon 3|--count-fatal-move|--from -|--from 2|--from 1,2|\
        --lang ru|--lang zh|--lang de|--marks np|--marks 好,坏坏坏|--viewpoint first|--viewpoint previous|--players É,'B b'|\
        --show grundy,remoteness,turns|--show moves,pictures,copies|--hide title,legend|--title ''|--title HOSTILE";
    const DRAW: &str = "--depth 0|--depth 2|--unfold|--line 1|--line '>'|--columns 1|--steps|--blank|--page a4|--page 16:9|\
        --tile|--direction right|--direction down|--theme print|--fragment|--outline-text|--max-edges 0";
    let (desk, mut successes) = (Desk::new(), 0);
    for seed in 0..cases(400) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let command = pick(random, "draw|draw|draw|draw|solve|solve --all|count|worksheet --variants 2");
        let mut line = format!("{command} {} --max-positions 300", pick(random, GAMES));
        while line.contains('#') {
            let values = if random.u8(..12) == 0 { ODD } else { USUAL };
            line = line.replacen('#', pick(random, values), 1);
        }
        let mut flags: Vec<&str> = (0..random.u8(..4)).map(|_| pick(random, SEARCH)).collect();
        if command == "draw" {
            flags.extend((0..random.u8(..3)).map(|_| pick(random, DRAW)));
            line += &format!(
                " --max-nodes 80 --view {}",
                pick(
                    random,
                    "dag|tree|compare|merge|partial|strategy|table|pruned|argument|rules|lesson|rules,tree"
                )
            );
        }
        let formats = if command.starts_with("solve") {
            "json|txt|csv|md"
        } else {
            "svg|svg|pdf|tex|html|dot|json|txt|csv|md"
        };
        line += &format!(
            " {} -o scratch/x.{}",
            flags.join(" ").replace("HOSTILE", &format!("'{HOSTILE}'")),
            pick(random, formats)
        );
        let run = desk.run(&line);
        assert!(matches!(run.status, Some(0 | 2 | 3)), "{line}\n{}", run.stderr);
        successes += u64::from(run.status == Some(0));
    }
    assert!(successes > cases(400) / 4, "{successes}");
}

#[test]
fn random_themes_never_panic() {
    const VALUES: &str = r##""#123"|"#12345g"|"#é1"|""|0|-1|2.5|1e999|null|[]|{}|true|"dark"|{"fill": "#abcdef"}|{"width": 8}|{"stroke": {}}"##;
    let (desk, mut statuses) = (Desk::new(), std::collections::BTreeSet::new());
    for seed in 0..cases(150) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut theme = format!(
            "{{\"{}\": {}}}",
            pick(random, "base|format|text|win|edge|best|match|x"),
            pick(random, VALUES)
        )
        .into_bytes();
        if random.u8(..4) == 0 {
            let at = random.usize(..theme.len());
            theme[at] = random.u8(..);
        }
        desk.write("theme.json", theme);
        statuses.insert(desk.run("draw nim piles=1 --theme theme.json --format svg").status);
    }
    assert_eq!(statuses, [Some(0), Some(2)].into());
}
