from geniagr_db.cli import main

main()
