from deco.cli import main

main()
