from jeva_cli.main import main

main()
