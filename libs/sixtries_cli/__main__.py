from sixtries_cli.main import main

raise SystemExit(main())
